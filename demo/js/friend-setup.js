/** The start of a match by link: the form, and a rematch. */

/** @import { GameName } from "../dist/index.js" */
/** @import { Correspondence, Seat } from "./correspondence.js" */

import { otherSeat } from "./correspondence.js";
import { find } from "./dom.js";
import { SIZES, uniqueName } from "./games.js";
import { withHiddenBoard } from "./hidden-board.js";

export const setup = find("#setup", HTMLFormElement);
const you = find("#you", HTMLInputElement);
const friend = find("#friend", HTMLInputElement);
const sizes = find("#size", HTMLSelectElement);

/** @returns {GameName} */
function chosenGame() {
  return /** @type {GameName} */ (find("[name=game]:checked", HTMLInputElement, setup).value);
}

/**
 * @param {number} [chosen]
 * @returns {void}
 */
function offerSizes(chosen = 3) {
  sizes.replaceChildren(...SIZES[chosenGame()].map((n) => new Option(`${n} × ${n}`, `${n}`, false, n === chosen)));
}

/**
 * @param {GameName} game
 * @param {string} size
 * @param {string[]} names The opener's first.
 * @param {Seat} seat
 * @returns {Promise<Correspondence>}
 */
async function createMatch(game, size, names, seat) {
  const state = await withHiddenBoard(game, { opponent: "human", size, names }, (board) => board.ready);
  return { id: uniqueName(), seat, state };
}

/** @returns {Promise<Correspondence>} */
export function matchFromForm() {
  return createMatch(chosenGame(), sizes.value, [you.value, friend.value], "first");
}

/**
 * The same game between the same people, opened by the one who did not open last time.
 *
 * @param {Correspondence} match
 * @returns {Promise<Correspondence>}
 */
export function rematchOf({ seat, state: { game, size, names } }) {
  return createMatch(game, `${size.columns}x${size.rows}`, [names.second ?? "", names.first ?? ""], otherSeat(seat));
}

/**
 * Starts the form with the names, the game and the board of an earlier match.
 *
 * @param {Correspondence} match
 * @returns {void}
 */
export function fillSetup({ seat, state }) {
  find(`[name=game][value=${state.game}]`, HTMLInputElement, setup).checked = true;
  offerSizes(state.size.columns);
  you.value = state.names[seat] ?? "";
  friend.value = state.names[otherSeat(seat)] ?? "";
}

find("fieldset", HTMLElement, setup).addEventListener("input", () => offerSizes());
offerSizes();
