/** Study's board: the review of a finished match, or else the analysis board. */

/** @import { FoundMatch, GameElement, State } from "../../dist/index.js" */
/** @import { Position } from "./subject.js" */

import { createGame } from "../../dist/engine.js";
import { find } from "../dom.js";
import { offerPosition } from "./onward.js";
import { matchAddress } from "./subject.js";

export const stage = find("#stage", HTMLElement);

/** @type {GameElement | undefined} */
let board;
let isOnSideLine = false;

/**
 * @param {State} state
 * @returns {Position}
 */
function positionOf({ game, size, setup, moves, step }) {
  return { game, size, setup, moves: moves.slice(0, step ?? moves.length) };
}

/** @returns {Position | undefined} */
export function positionOnBoard() {
  return board?.state ? positionOf(board.state) : undefined;
}

/**
 * Makes the address and the page's links follow the board.
 *
 * @returns {void}
 */
export function followBoard() {
  const state = board?.state;
  if (!state || stage.hidden) return;
  // The address is about to hold the side line alone, so the match keeps an entry in the history.
  if (state.original && !isOnSideLine) history.pushState(null, "");
  isOnSideLine = state.original !== null;
  const outcomes = new Set(state.values?.map(({ outcome }) => outcome));
  const goal = outcomes.has("draw") && !outcomes.has("win") ? "draw" : "win";
  void offerPosition(positionOf(state), matchAddress(state.record, state.step), goal);
}

/**
 * @param {FoundMatch} match
 * @param {number} [step] How many moves to show.
 * @returns {Promise<void>}
 */
export async function showMatch({ game, size, setup, moves, record }, step) {
  const { over } = (await createGame(game, { size, setup, position: moves })).state;
  const isFinished = moves.length > 0 && (over || /\bresigns,/.test(record));
  /** @type {GameElement} */
  const shown = Object.assign(document.createElement(game), { record, storage: "none", coordinates: true });
  shown.controls = "review undo analysis";
  shown.analysis = !isFinished;
  shown.addEventListener("gamechange", followBoard);
  board = shown;
  stage.replaceChildren(shown);
  await shown.ready;
  if (step !== undefined) await shown.showMove(Math.min(step, moves.length));
  else if (isFinished) await shown.perform("open-review");
}
