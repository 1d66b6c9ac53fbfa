/** Study's board: the review of a finished match, or else the analysis board. */

/** @import { FoundMatch, GameElement, State } from "../../dist/index.js" */
/** @import { Exercise } from "./onward.js" */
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
  const [position, address] = [positionOf(state), matchAddress(state.record, state.step)];
  const { original } = state;
  void offerPosition(position, address, { exercise: exerciseAt(state), original });
  if (!state.actions.includes("retry-mistake")) return;
  const shown = board;
  void exerciseBefore(state).then((exercise) => {
    const isStillShown = board === shown && !stage.hidden && board?.state?.record === state.record;
    if (exercise && isStillShown && board?.state?.step === state.step)
      void offerPosition(position, address, { exercise, original });
  });
}

/**
 * @param {State} state
 * @returns {Exercise | null} There is none where every move is proven to lose.
 */
function exerciseAt(state) {
  const outcomes = new Set(state.values?.map(({ outcome }) => outcome));
  if (outcomes.size === 1 && outcomes.has("loss")) return null;
  return { position: positionOf(state), goal: outcomes.has("draw") && !outcomes.has("win") ? "draw" : "win" };
}

/**
 * @param {State} state Of a review that shows a mistake.
 * @returns {Promise<Exercise | undefined>} To do better than that mistake.
 */
async function exerciseBefore(state) {
  const step = (state.step ?? 0) - 1;
  const goal = (await board?.review().catch(() => undefined))?.[step]?.before;
  return goal === "win" || goal === "draw" ? { position: positionOf({ ...state, step }), goal } : undefined;
}

/**
 * Opens a side line again, with the match that it left.
 *
 * @param {FoundMatch} original
 * @param {FoundMatch} sideLine
 * @param {number} [step] How many moves of the side line to show.
 * @returns {Promise<void>}
 */
export async function showSideLine(original, { moves }, step) {
  const parting = moves.findIndex((move, index) => move !== original.moves[index]);
  const shared = parting < 0 ? moves.length : parting;
  // The side line has its entry in the history already.
  isOnSideLine = parting >= 0;
  const shown = await mount(original, true);
  await shown.showMove(shared);
  for (const move of moves.slice(shared)) await shown.play(move);
  if (step !== undefined) await shown.showMove(Math.min(step, moves.length));
  shown.addEventListener("gamechange", followBoard);
  followBoard();
}

/**
 * @param {FoundMatch} match
 * @param {boolean} analysis
 * @returns {Promise<GameElement>}
 */
async function mount({ game, record }, analysis) {
  /** @type {GameElement} */
  const shown = Object.assign(document.createElement(game), { record, storage: "none", coordinates: true, analysis });
  shown.controls = "review undo analysis";
  board = shown;
  stage.replaceChildren(shown);
  await shown.ready;
  return shown;
}

/**
 * @param {FoundMatch} match
 * @param {number} [step] How many moves to show.
 * @returns {Promise<void>}
 */
export async function showMatch(match, step) {
  const { game, size, setup, moves, record } = match;
  const { over } = (await createGame(game, { size, setup, position: moves })).state;
  const isFinished = moves.length > 0 && (over || /\bresigns,/.test(record));
  const shown = await mount(match, !isFinished);
  if (step !== undefined) await shown.showMove(Math.min(step, moves.length));
  else if (isFinished) await shown.perform("open-review");
  shown.addEventListener("gamechange", followBoard);
  followBoard();
}
