/** Homework as the fragment of a link. docs/homework-formats.md gives the format. */

/** @import { Homework, Item, SetHomework } from "./model.js" */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { checksum, findSealed, seal } from "./envelope.js";
import { LONGEST_TITLE, MOST_FREE_PLACES, MOST_ITEMS } from "./model.js";
import { freePlaces, placesOf } from "./places.js";

const MARKER = "HWU";
const VERSION = 1;
/** A move is one character, counted from `#`. JSON would have to escape the two before it. */
const FIRST_CHARACTER = 35;
const MOST_BYTES = 65_536;
const SIDES = { "dots-and-boxes": [2, 3, 4, 5, 6, 7], "tic-tac-toe": [3, 4, 5] };

const PROBLEMS = {
  missing: "That is not a homework link.",
  damaged: "That homework link is cut off or damaged. Copy the whole of it again.",
  newer: "That homework link is from a newer version of this site.",
};

export class LinkError extends Error {
  /** @param {keyof typeof PROBLEMS} problem */
  constructor(problem) {
    super(PROBLEMS[problem]);
    this.problem = problem;
  }
}

/**
 * @param {Item} item
 * @returns {object}
 */
function pack(item) {
  if (item.kind === "lesson") return item;
  const places = placesOf(item);
  const characters = item.position.map((move) => FIRST_CHARACTER + places.indexOf(move));
  return { ...item, position: String.fromCharCode(...characters) };
}

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function insist(condition) {
  if (!condition) throw new LinkError("damaged");
}

/** @type {(text: unknown, pattern: RegExp) => boolean} */
const fits = (text, pattern) => typeof text === "string" && pattern.test(text);

/** @type {(text: unknown) => boolean} */
const isTitle = (text) => typeof text === "string" && [...text].length <= LONGEST_TITLE;

/**
 * @param {Item} packed Its `position` is still text, and anyone may have written it.
 * @returns {Item}
 */
function unpack(packed) {
  if (packed.kind === "lesson") {
    insist(fits(packed.name, /^[a-z-]{1,40}$/) && isTitle(packed.title));
    return packed;
  }
  const { game, size, setup, goal } = packed;
  insist([size.columns, size.rows].every((side) => SIDES[game].includes(side)));
  insist(fits(setup, /^[a-z\d =-]{0,4096}$/) && fits(goal, /^(win|draw)$/));
  if (packed.kind === "puzzle") insist(fits(packed.idea, /^[a-z-]{0,40}$/));
  else insist(packed.kind === "match" && fits(packed.strategy, /^[a-z]{1,20}$/) && Number.isInteger(packed.level ?? 0));
  const places = placesOf(packed);
  const position = [...packed.position].map((move) => places[move.charCodeAt(0) - FIRST_CHARACTER] ?? "");
  const item = { ...packed, position };
  insist(!position.includes("") && freePlaces(item).length <= MOST_FREE_PLACES);
  return item;
}

/**
 * @param {Homework} homework
 * @returns {string} Without the `#`.
 */
export function writeFragment({ title, language, isTurned, items }) {
  const json = JSON.stringify({ title, language, isTurned, items: items.map(pack) });
  return seal(MARKER, VERSION, deflateSync(strToU8(json), { level: 9 }));
}

/**
 * Finds the homework in a link, or in a message that holds one. It throws a `LinkError` if it cannot.
 *
 * @param {string} text
 * @returns {SetHomework}
 */
export function readHomework(text) {
  const [found] = findSealed(MARKER, text);
  if (!found) throw new LinkError("missing");
  if (found.version > VERSION) throw new LinkError("newer");
  insist(!found.fault);
  try {
    const json = inflateSync(found.bytes, { out: new Uint8Array(MOST_BYTES) });
    const { title, language, isTurned, items } = /** @type {Homework} */ (JSON.parse(strFromU8(json)));
    insist(isTitle(title) && fits(language, /^[a-zA-Z-]{0,20}$/) && items.length <= MOST_ITEMS);
    return { id: checksum(json), title, language, isTurned: Boolean(isTurned), items: items.map(unpack) };
  } catch {
    throw new LinkError("damaged");
  }
}
