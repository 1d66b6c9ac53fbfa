/**
 * Tells the reader how each puzzle stands. No answer is stored here: the engine proves whether the puzzle's
 * `data-goal`, a win or a draw, is still within reach.
 */

/** @import { GameElement, Outcome, State } from "../dist/index.js" */

import { createGame } from "../dist/engine.js";
import { find } from "./dom.js";

/** @type {Outcome[]} */
const WORST_TO_BEST = ["loss", "draw", "win"];

/**
 * The reader's result if both sides play their best from here.
 *
 * @param {State} state
 * @returns {Promise<Outcome | undefined>}
 */
async function prospect({ game, size, moves, over, winner, turn }) {
  if (over) return winner === null ? "draw" : winner === "human" ? "win" : "loss";
  const { outcome } = await (await createGame(game, { size, position: moves })).hint({ time: Infinity });
  if (!outcome || turn === "human") return outcome ?? undefined;
  return WORST_TO_BEST.at(-1 - WORST_TO_BEST.indexOf(outcome));
}

/**
 * @param {string | undefined} goal
 * @param {Outcome | undefined} outcome
 * @param {boolean} isOver
 * @returns {[verdict: string, text: string]}
 */
function judge(goal, outcome, isOver) {
  if (outcome === goal) {
    if (isOver) return ["solved", goal === "win" ? "Solved: you won." : "Solved: you held the draw."];
    return ["on-track", goal === "win" ? "Right so far. Now finish the win." : "Right so far. Now hold it to the end."];
  }
  if (isOver)
    return ["missed", `Not solved: ${outcome === "draw" ? "that is only a draw" : "you lost"}. Undo, and try again.`];
  const cost = outcome === "draw" ? "the computer can now hold a draw" : "the computer can now force a win";
  return ["missed", `Not that: ${cost}. Undo, and try again.`];
}

/**
 * @param {HTMLElement} puzzle
 * @returns {void}
 */
function watch(puzzle) {
  const board = /** @type {GameElement} */ (find("[position]", HTMLElement, puzzle));
  const status = find(".verdict", HTMLElement, puzzle);
  const prompt = status.textContent ?? "";
  const start = board.position.trim().split(/\s+/).length;
  /** @type {State | undefined} */
  let latest;

  for (const type of /** @type {const} */ (["gamemove", "gameundo"])) {
    board.addEventListener(type, async ({ detail: { state } }) => {
      latest = state;
      const [verdict, text] =
        state.moves.length === start ? ["open", prompt] : judge(puzzle.dataset.goal, await prospect(state), state.over);
      if (state !== latest) return;
      puzzle.dataset.verdict = verdict;
      // Writing the same words again would have them spoken after every move.
      if (status.textContent !== text) status.textContent = text;
    });
  }
  puzzle.dataset.verdict = "open";
}

for (const puzzle of document.querySelectorAll(".puzzle")) watch(/** @type {HTMLElement} */ (puzzle));
