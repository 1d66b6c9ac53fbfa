/** A match in the fragment of an address, which a browser sends to no host. */

/** @import { GameName, State } from "../dist/index.js" */

import { GAMES } from "./games.js";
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

/**
 * The fields after the `#` of a link, which a mail program may have wrapped and quoted.
 *
 * @param {string} link
 * @returns {URLSearchParams}
 */
export function fieldsOf(link) {
  return new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/[\s>]/g, ""));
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
    const board = Object.assign(document.createElement(game), { hidden: true, storage: "none" });
    document.body.append(board);
    try {
      return await board.load(record);
    } catch (error) {
      refusals.push(error);
    } finally {
      board.remove();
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
