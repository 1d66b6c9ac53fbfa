/** What the site's pages know of the two games. */

/** @import { GameName } from "../dist/index.js" */

/** @type {Record<GameName, string>} */
export const TITLES = { "dots-and-boxes": "Dots and boxes", "tic-tac-toe": "Tic-tac-toe" };

/** @type {Record<GameName, number[]>} */
export const SIZES = { "dots-and-boxes": [2, 3, 4, 5, 6, 7], "tic-tac-toe": [3, 4, 5] };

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
 * A name for a save or a match that nothing else has.
 *
 * @returns {string}
 */
export function uniqueName() {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36).slice(-8);
}
