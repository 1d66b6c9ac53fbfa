/** Notes a visitor's mistakes as they happen, for the My mistakes page. */

/** @import { GameElement, Goal, State } from "../../dist/index.js" */
/** @import { Exercise } from "./list.js" */

import { afterMiss, isSame } from "./list.js";
import { changeMistakes } from "./store.js";

/** @type {WeakMap<GameElement, string>} The record whose review each board has been asked for. */
const reviewed = new WeakMap();

/**
 * @param {State} state
 * @param {string} position
 * @param {Goal | null} goal
 * @returns {Exercise}
 */
function exerciseOn({ game, size, setup }, position, goal) {
  return { game, size: `${size.columns}x${size.rows}`, setup: setup ?? "", position, goal };
}

/**
 * @param {GameElement} board
 * @param {State} state
 * @returns {void}
 */
function noteMissedPuzzle(board, state) {
  // A retry from a review is no puzzle: that review has noted the mistake already.
  if (state.verdict !== "missed" || state.original) return;
  const position = state.record.match(/, position ([^,]+),/)?.[1] ?? "";
  const goal = /** @type {Goal | null} */ (board.getAttribute("goal"));
  changeMistakes((list) => afterMiss(list, exerciseOn(state, position, goal), new Date()));
}

/**
 * The deciding mistake is the last move that changed the result. It is noted if someone at this device made it.
 *
 * @param {GameElement} board
 * @param {State} state
 * @returns {Promise<void>}
 */
async function noteDecidingMistake(board, state) {
  // A review is refused if the match changes meanwhile, and then there is nothing to note.
  const entries = await board.review().catch(() => []);
  const index = entries.findLastIndex(({ better }) => better);
  const { player, before } = entries[index] ?? {};
  if (before !== "win" && before !== "draw") return;
  if (player === "computer" || (board.seat && player !== board.seat)) return;
  const exercise = exerciseOn(state, state.moves.slice(0, index - entries.length).join(" "), before);
  // A second look at a match is not a second mistake.
  changeMistakes((list) =>
    list.some((known) => isSame(known, exercise)) ? list : afterMiss(list, exercise, new Date()),
  );
}

/**
 * Notes each missed puzzle, and the deciding mistake of each finished match whose review is opened.
 *
 * @param {HTMLElement} within A board, or an element that holds boards now or later.
 * @returns {void}
 */
export function watchForMistakes(within) {
  for (const type of /** @type {const} */ (["gameverdict", "gameover"]))
    within.addEventListener(type, ({ target, detail }) =>
      noteMissedPuzzle(/** @type {GameElement} */ (target), detail.state),
    );

  within.addEventListener("gamestep", ({ target, detail: { state } }) => {
    const board = /** @type {GameElement} */ (target);
    if (!state.over || state.verdict !== null || state.original || board.readOnly) return;
    // The review is asked as it opens, and again as it closes, by when it may have proven more.
    if (state.step !== null && reviewed.get(board) === state.record) return;
    reviewed.set(board, state.record);
    void noteDecidingMistake(board, state);
  });
}
