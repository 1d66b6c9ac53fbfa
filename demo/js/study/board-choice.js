/** Study's lists of games and sizes. */

/** @import { GameName } from "../../dist/index.js" */
/** @import { Position } from "./subject.js" */

import { find } from "../dom.js";
import { SIZES } from "../games.js";

/** @typedef {Pick<Position, "game" | "size">} Board */

const games = find("#game", HTMLSelectElement);
const sizes = find("#size", HTMLSelectElement);

/**
 * @param {GameName} game
 * @returns {HTMLOptionElement[]} The squares, and then for dots and boxes every other size.
 */
function sizeOptions(game) {
  const sides = SIZES[game];
  const oblongs = sides.flatMap((columns) => sides.filter((rows) => rows !== columns).map((rows) => [columns, rows]));
  const all = [...sides.map((side) => [side, side]), ...(game === "dots-and-boxes" ? oblongs : [])];
  return all.map(([columns, rows]) => new Option(`${columns} × ${rows}`, `${columns}x${rows}`));
}

/**
 * @param {Board} board
 * @returns {void}
 */
export function showBoardChoice({ game, size }) {
  if (sizes.dataset.game !== game) sizes.replaceChildren(...sizeOptions(game));
  games.value = sizes.dataset.game = game;
  sizes.value = `${size.columns}x${size.rows}`;
}

/** @returns {Board} */
export function chosenBoard() {
  const game = /** @type {GameName} */ (games.value);
  // The sizes in the list may still be the other game's.
  const [columns = 3, rows = 3] = sizes.dataset.game === game ? sizes.value.split("x").map(Number) : [];
  return { game, size: { columns, rows } };
}
