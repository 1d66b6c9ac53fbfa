/**
 * What an author has made that the design on show leaves out: the other game's board, and what hidden fields hold.
 * It travels in the builder's address with the design, so that a reload or a bookmark loses nothing.
 */

/** @import { GameName } from "../dist/index.js" */

import { find } from "./dom.js";
import { field, offerValues } from "./fields.js";
import { GAMES, uniqueName } from "./games.js";
import { fill } from "./options.js";
import { ELEMENTS, rowOf } from "./published.js";

const EXAMPLE_MARKS = { "dots-and-boxes": "a1-a2 b2=A", "tic-tac-toe": "a1 b2=A" };

/** The fields whose values mean nothing in the other game: those that name its places, or choose from its own lists. */
const OWN_FIELDS = ELEMENTS["dots-and-boxes"].attributes
  .map(({ name }) => name)
  .filter((name) => {
    const lists = new Set(GAMES.map((game) => String(rowOf(game, name)?.values)));
    return lists.size > 1 || ["position", "setup", "marks", "record"].includes(name);
  });

/** These come back with a game's board too, but a game that has no board yet takes them as they are. */
const CARRIED_FIELDS = ["kind", "goal", "label"];

/**
 * The other game's fields, as the author left them.
 *
 * @type {Map<string, string>}
 */
let otherGame = new Map();

/** Tells this piece of work from any other with the same design. */
export let draftName = uniqueName();

/**
 * Shows a game's lists of values, with its own fields empty.
 *
 * @param {GameName} game
 * @returns {void}
 */
export function startGame(game) {
  offerValues(game);
  find("#marks", HTMLInputElement).placeholder = EXAMPLE_MARKS[game];
  for (const name of OWN_FIELDS) fill(name, "");
}

/**
 * Puts one game's board aside, and brings back what the author last made with the other.
 *
 * @param {GameName} game
 * @returns {void}
 */
export function switchGame(game) {
  const returning = otherGame;
  otherGame = new Map([...OWN_FIELDS, ...CARRIED_FIELDS].map((name) => [name, field(name).value]));
  startGame(game);
  for (const [name, value] of returning) fill(name, value);
}

/** @returns {string[][]} Fields for the address. */
export function writeDrafts() {
  const hidden = OWN_FIELDS.filter((name) => field(name).disabled && field(name).value);
  return [
    ...hidden.map((name) => [`hidden.${name}`, field(name).value]),
    ...[...otherGame].map(([name, value]) => [`other.${name}`, value]),
    ["draft", draftName],
  ];
}

/**
 * @param {URLSearchParams} address
 * @returns {void}
 */
export function readDrafts(address) {
  draftName = address.get("draft") || draftName;
  for (const name of [...OWN_FIELDS, ...CARRIED_FIELDS]) {
    const [hidden, other] = [address.get(`hidden.${name}`), address.get(`other.${name}`)];
    if (hidden !== null) fill(name, hidden);
    if (other !== null) otherGame.set(name, other);
  }
}
