/** A match in the fragment of an address, which a browser sends to no host. */

/** @import { GameName, State } from "../dist/index.js" */

import { readFields } from "./address.js";
import { GAMES } from "./games.js";
import { withHiddenBoard } from "./hidden-board.js";
import { siteAddress } from "./site-address.js";

/**
 * The address of one of this site's pages. The record comes last, so a link that is cut off fails its checksum.
 *
 * @param {string} page
 * @param {string} record
 * @param {Record<string, string>} [fields]
 * @returns {string}
 */
export function linkTo(page, record, fields = {}) {
  return siteAddress(`${page}#${new URLSearchParams({ ...fields, match: record })}`);
}

/** The site's own ids have 8 characters. An id becomes part of a name in storage. */
const LIMITS = { id: 40, to: 10 };

/**
 * The fields after the `#` of a link, which a mail program may have wrapped and quoted, and which may stand in a
 * sentence that has a `#` of its own. It throws if one is too long.
 *
 * @param {string} text
 * @returns {URLSearchParams}
 */
export function fieldsOf(text) {
  const [, fragment = ""] = text.replace(/[\s>]/g, "").match(/#([a-z]+=.*)/) ?? [];
  const { fields, faults } = readFields(fragment, LIMITS);
  if (faults.length > 0) throw new Error(faults.join(", and "));
  return fields;
}

/**
 * What a record holds, as read by a board that nobody sees. It rejects with the board's own message.
 *
 * @param {string} record
 * @returns {Promise<State>}
 */
export async function readRecord(record) {
  const refusals = [];
  for (const game of likeliestFirst(record)) {
    try {
      return await withHiddenBoard(game, {}, (board) => board.load(record));
    } catch (error) {
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/**
 * The other game's board would only say that the record is not its own.
 *
 * @param {string} record
 * @returns {GameName[]}
 */
function likeliestFirst(record) {
  return /tic.tac.toe/i.test(record) ? [...GAMES].reverse() : GAMES;
}
