/** A match by link as this device knows it, and whether a link may replace it. */

/** @import { State } from "../dist/index.js" */

import { fieldsOf, linkTo, readRecord } from "./links.js";
import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Correspondence
 * @property {string} id Tells this match from others with the same players and moves.
 * @property {"first" | "second"} seat Who plays on this device.
 * @property {State} state
 */

/**
 * @param {Correspondence["seat"]} seat
 * @returns {Correspondence["seat"]}
 */
export function otherSeat(seat) {
  return seat === "first" ? "second" : "first";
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
 * @param {Correspondence} match
 * @returns {void}
 */
export function keep(match) {
  remember(`friend:${match.id}`, linkFor(match));
  remember("friend", match.id);
}

/**
 * @param {string | null} [id] By default, that of the match last played.
 * @returns {Promise<Correspondence | undefined>}
 */
export async function kept(id = recall("friend")) {
  const sent = await readLink(recall(`friend:${id}`) ?? "").catch(() => undefined);
  return sent && { ...sent, seat: otherSeat(sent.seat) };
}

/**
 * How a link's position stands to the one on this device.
 *
 * @param {State} linked
 * @param {State} known
 * @returns {"follows" | "older" | "differs"}
 */
export function compare(linked, known) {
  const [theirs, ours] = [steps(linked), steps(known)];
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
