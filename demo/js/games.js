/** What the site's pages know of the two games. */

/** @import { GameName, Size } from "../dist/index.js" */

import { TITLES } from "./game-titles.js";
import { rowOf } from "./published.js";

export { TITLES };

/** @type {(game: GameName) => number[]} */
const sizesOf = (game) => rowOf(game, "size")?.values.map(Number) ?? [];

/** @type {Record<GameName, number[]>} */
export const SIZES = { "dots-and-boxes": sizesOf("dots-and-boxes"), "tic-tac-toe": sizesOf("tic-tac-toe") };

export const GAMES = /** @type {GameName[]} */ (Object.keys(TITLES));

/**
 * The game that a name means, however it is capitalised or hyphenated.
 *
 * @param {string | null} name
 * @returns {GameName | undefined}
 */
export function gameNamed(name) {
  const letters = name?.toLowerCase().replace(/[\s_-]/g, "");
  return GAMES.find((game) => game.replaceAll("-", "") === letters);
}

/**
 * @param {Size} size
 * @returns {string} As the `size` attribute, such as `3` or `4x5`.
 */
export function sizeText({ columns, rows }) {
  return columns === rows ? String(columns) : `${columns}x${rows}`;
}

/**
 * A name for a save or a match that nothing else has.
 *
 * @returns {string}
 */
export function uniqueName() {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36).slice(-8);
}
