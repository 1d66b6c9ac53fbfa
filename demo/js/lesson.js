/** Ticks off a lesson's puzzles and its match. The boards do the judging; a tick stays when its board is tried again. */

/** @import { GameElement } from "../dist/index.js" */

import { startExamples } from "./course/example.js";
import { isSolved, noteMatchPassed, noteSolved, standingIn } from "./course/progress.js";
import { find } from "./dom.js";
import { onRemembered } from "./memory.js";
import { watchForMistakes } from "./mistakes/watch.js";

const main = find("main", HTMLElement);
const match = find("#match", HTMLElement);
const done = find("#done", HTMLElement);
const puzzles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".puzzle")]);
const lesson = { name: main.dataset.lesson ?? "", puzzles: puzzles.map(({ id }) => id) };

/** @returns {void} */
function showProgress() {
  const { solved, hasPassed, isDone } = standingIn(lesson);
  for (const puzzle of puzzles) puzzle.classList.toggle("solved", isSolved(puzzle.id));
  match.classList.toggle("solved", hasPassed);
  Object.assign(find("#progress progress", HTMLProgressElement), { max: puzzles.length, value: solved });
  find("#progress span", HTMLElement).textContent = `${solved} of ${puzzles.length} puzzles solved`;
  done.textContent = isDone ? "Well done. You have finished this lesson." : "";
}

for (const puzzle of puzzles) {
  const board = /** @type {GameElement} */ (puzzle.querySelector("dots-and-boxes, tic-tac-toe"));
  const answer = find("details", HTMLDetailsElement, puzzle);
  answer.addEventListener("toggle", () => answer.open && board.noteHelp());
  puzzle.addEventListener("gameverdict", ({ detail }) => {
    if (detail.verdict !== "solved") return;
    noteSolved(puzzle.id);
    showProgress();
  });
}
match.addEventListener("gameover", ({ detail: { winner, state } }) => {
  // A side line from the review is not the match.
  if (state.original || state.verdict !== null) return;
  if (winner === "human" || (winner === null && match.dataset.goal === "draw")) noteMatchPassed(lesson.name);
  showProgress();
});
startExamples(main);
watchForMistakes(main);
onRemembered(showProgress);
showProgress();
