/** The Puzzles page: today's puzzle, then an endless run. The board makes, judges and saves them itself. */

/** @import { GameElement } from "../dist/index.js" */

import { dayInWords, dayOf } from "./days.js";
import { find } from "./dom.js";
import { ideaNamed } from "./ideas.js";
import { recall, remember } from "./memory.js";
import { showDueMistakes } from "./mistakes/reminder.js";
import { watchForMistakes } from "./mistakes/watch.js";
import { choose, chosen, chosenGame, form, readAddress, writeAddress } from "./puzzle-choice.js";

/** Everyone has the same puzzle of the day, so its size and grade are fixed. */
const DAILY = { puzzle: "medium", seed: "daily", size: "4" };

const onward = find("#onward", HTMLElement);

/**
 * Counts the puzzles that a board solves. One that is solved again counts once.
 *
 * @param {GameElement} board
 * @param {string} run The name of the count.
 * @param {string} series Which of the run's boards this is.
 * @returns {void}
 */
function countSolved(board, run, series) {
  const [onShow, counted] = [`puzzle:${run}:${series}`, `counted:${run}:${series}`];
  board.addEventListener("gamestart", ({ detail }) => remember(onShow, detail.state.moves.join(" ")));
  board.addEventListener("gameverdict", ({ detail }) => {
    if (detail.verdict !== "solved" || recall(counted) === recall(onShow)) return;
    remember(counted, recall(onShow) ?? "");
    remember(`count:${run}`, String(Number(recall(`count:${run}`)) + 1));
  });
}

/** @returns {void} */
function show() {
  const [game, grade] = [chosenGame(), chosen("grade")];
  const isDaily = grade === "today";
  const { puzzle, size } = isDaily ? DAILY : { puzzle: grade, size: chosen("size") };
  const idea = chosen("idea");
  const series = idea ? `${size}-${idea}` : size;
  const run = `${game}:${grade}`;
  const board = Object.assign(
    document.createElement(game),
    isDaily ? DAILY : { puzzle, size, idea: idea || undefined },
    {
      storageKey: isDaily ? "puzzles-today" : `puzzles-${grade}-${series}`,
      controls: "new undo hint review help",
      coordinates: true,
    },
  );

  /** @returns {void} */
  function showProgress() {
    const day = dayInWords(board.state?.day ?? dayOf(new Date()));
    const solved = Number(recall(`count:${run}`));
    const tally = solved
      ? `${solved} ${grade} ${solved === 1 ? "puzzle" : "puzzles"} solved`
      : `Your first ${grade} puzzle`;
    find("#heading", HTMLElement).textContent = isDaily ? `Puzzle for ${day}` : tally;
    onward.hidden = !isDaily || board.state?.verdict !== "solved";
  }
  if (!isDaily) countSolved(board, run, series);
  for (const type of /** @type {const} */ (["gameready", "gamechange"])) board.addEventListener(type, showProgress);

  find("#stage", HTMLElement).replaceChildren(board);
  find("#size-field", HTMLElement).hidden = isDaily;
  const lesson = ideaNamed(idea)?.lesson;
  Object.assign(find("#lesson", HTMLAnchorElement), {
    href: lesson ? `learn/${lesson}.html` : `learn-${game}.html`,
    textContent: lesson ? "Read the lesson on this idea" : "The lessons teach the ideas",
  });
  find("#worksheet", HTMLAnchorElement).search = String(
    new URLSearchParams({ game, grade: puzzle, size, ...(idea && { idea }) }),
  );
  showProgress();
  writeAddress();
}

form.addEventListener("input", show);
find("button", HTMLElement, onward).addEventListener("click", () => {
  choose("grade", DAILY.puzzle);
  show();
  find("#heading", HTMLElement).focus();
});
watchForMistakes(find("#stage", HTMLElement));
showDueMistakes();
readAddress();
show();
