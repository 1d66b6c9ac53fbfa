/** What Study has on show, and how an address holds it. */

/** @import { GameName, Size } from "../../dist/index.js" */

import { readMatch } from "../../dist/engine.js";
import { readFields } from "../address.js";
import { sizeText } from "../games.js";
import { linkTo } from "../links.js";
import { siteAddress } from "../site-address.js";

/**
 * A position, as the options of `createGame` and the attributes of a board.
 *
 * @typedef {{ game: GameName, size: Size, setup: string | null, moves: string[] }} Position
 */

/** @type {Position} */
export const START = { game: "dots-and-boxes", size: { columns: 3, rows: 3 }, setup: null, moves: [] };

/**
 * @param {Position} position
 * @returns {Record<string, string>} The fields that Study, the builder and a board's own page all read.
 */
export function fieldsFor({ game, size, setup, moves }) {
  const all = { game, size: sizeText(size), setup: setup ?? "", position: moves.join(" ") };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

/**
 * @param {Position} position
 * @returns {string}
 */
export function positionAddress(position) {
  return siteAddress(`study.html#${new URLSearchParams(fieldsFor(position))}`);
}

/**
 * @param {string} record
 * @param {number | null} step How many of its moves are on the board, if not all.
 * @returns {string}
 */
export function matchAddress(record, step) {
  return linkTo("study.html", record, step === null ? {} : { step: String(step) });
}

/**
 * @param {string} text Which may hold one of this page's links.
 * @returns {number | undefined}
 */
export function stepIn(text) {
  const [, step] = text.match(/#step=(\d{1,3})&/) ?? [];
  return step === undefined ? undefined : Number(step);
}

/**
 * The text for `readMatch` that the address holds, if any. It throws if a field is too long.
 *
 * @returns {string | undefined}
 */
export function addressText() {
  const text = location.hash || location.search;
  const { fields, faults } = readFields(text);
  if (faults.length > 0) throw new Error(faults.join(", and "));
  return ["match", "game", "size", "setup", "position", "moves"].some((name) => fields.has(name)) ? text : undefined;
}

/**
 * A text that does not name its board is for the one on show, unless it cannot be.
 *
 * @param {string} text
 * @param {Pick<Position, "game" | "size">} board
 * @returns {ReturnType<typeof readMatch>}
 */
export function readText(text, { game, size }) {
  return readMatch(text, { game, size }).catch((fault) => readMatch(text).catch(() => Promise.reject(fault)));
}
