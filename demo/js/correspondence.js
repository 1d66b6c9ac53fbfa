/** A match by link, and how a link's version of it stands to the one that this device knows. */

/** @import { State } from "../dist/index.js" */

import { fieldsOf, linkTo, readRecord } from "./links.js";

/** @typedef {"first" | "second"} Seat */

/**
 * @typedef {object} Correspondence
 * @property {string} id Tells this match from others with the same players and moves.
 * @property {Seat} seat Who plays on this device.
 * @property {State} state
 */

/**
 * @param {Seat} seat
 * @returns {Seat}
 */
export function otherSeat(seat) {
  return seat === "first" ? "second" : "first";
}

/**
 * A name in a sentence, isolated so that right-to-left script leaves the words round it in order.
 *
 * @param {Correspondence} match
 * @param {Seat} seat
 * @returns {string | undefined}
 */
export function nameOf({ state }, seat) {
  const name = state.names[seat];
  return name ? `\u2068${name}\u2069` : undefined;
}

/**
 * @param {Correspondence} match
 * @param {Seat} seat
 * @returns {string}
 */
export function nameOrSeat(match, seat) {
  return nameOf(match, seat) ?? `the ${seat} player`;
}

/**
 * How far a match has got, such as "3 moves".
 *
 * @param {State} state
 * @returns {string}
 */
export function progressOf({ moves, resigned }) {
  return `${moves.length || "no"} ${moves.length === 1 ? "move" : "moves"}${resigned ? " and a resignation" : ""}`;
}

/**
 * The link for the other player.
 *
 * @param {Correspondence} match
 * @returns {string}
 */
export function linkFor({ id, seat, state }) {
  return linkTo("friend.html", state.record, { id, to: otherSeat(seat) });
}

/**
 * It rejects if the link is damaged.
 *
 * @param {string} link
 * @returns {Promise<Correspondence>} As its recipient sees it.
 */
export async function readLink(link) {
  const fields = fieldsOf(link);
  const [id, seat, record] = ["id", "to", "match"].map((name) => fields.get(name));
  if (!id || !record || (seat !== "first" && seat !== "second")) throw new Error("part of it is missing");
  const state = await readRecord(record);
  if (state.opponent !== "human") throw new Error("it is a match against the computer");
  return { id, seat, state };
}

/**
 * How a link's position stands to the one on this device.
 *
 * @param {State} linked
 * @param {State} known
 * @returns {"same" | "follows" | "older" | "differs"}
 */
export function compare(linked, known) {
  const [theirs, ours] = [steps(linked), steps(known)];
  if (theirs === ours) return "same";
  if (theirs.startsWith(ours)) return "follows";
  return ours.startsWith(theirs) ? "older" : "differs";
}

/**
 * @param {State} state
 * @returns {string}
 */
function steps({ game, size, moves, resigned }) {
  return [game, size.columns, size.rows, ...moves, ...(resigned ? [resigned] : []), ""].join(" ");
}
