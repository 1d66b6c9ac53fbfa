/** Puzzles on paper: the questions on one sheet, and their answers on another. */

/** @import { GameName } from "../dist/engine.js" */

import { create } from "./dom.js";
import { picture } from "./picture.js";

/** @type {Record<GameName, Record<string, string>>} */
export const SIDE_NAMES = {
  "dots-and-boxes": { first: "Player 1", second: "Player 2" },
  "tic-tac-toe": { first: "X", second: "O" },
};

/**
 * @param {GameName} game
 * @param {number} side
 * @returns {string}
 */
export function ruleOf(game, side) {
  return game === "dots-and-boxes"
    ? "A box shows its owner’s number."
    : `${side === 3 ? "Three" : "Four"} in a row wins.`;
}

/**
 * @param {GameName} game
 * @param {Parameters<typeof picture>[1]} shown
 * @param {string} caption
 * @returns {Promise<HTMLLIElement>}
 */
export async function sheetItem(game, shown, caption) {
  return create("li", {}, create("p", {}, caption), await picture(game, { ...shown, theme: "ink", coordinates: true }));
}
