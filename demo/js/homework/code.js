/** A pupil's work as a code. It is what is handed in, stored and resumed. docs/homework-formats.md gives the format. */

/** @import { Found } from "./envelope.js" */
/** @import { Attempt, SetHomework, Task, Work } from "./model.js" */

import { hex } from "@scure/base";
import { strFromU8, strToU8 } from "fflate";
import { checksum, findSealed, seal } from "./envelope.js";
import { tidyName } from "./model.js";
import { freePlaces, tasksFor } from "./places.js";

const MARKER = "PGU";
const VERSION = 1;
/** The homework's id, the pupil's number and the revision. */
const HEADER_BYTES = 10;
const LAST_REVISION = 0xffff;
const [HELPED, MISSED, FLAGS] = [1, 2, 4];

/** @typedef {[value: number, choices: number]} Digit */
/** @typedef {"cut off" | "altered" | "newer" | "other homework"} Problem */
/** @typedef {{ index: number } & ({ work: Work } | { problem: Problem, name: string | null, id?: number })} Reading */

/**
 * Each move is its place among those still free, so the late moves of a game take next to no room.
 *
 * @param {Task} task
 * @param {string[]} moves
 * @returns {Digit[]}
 */
function digitsOf(task, moves) {
  const free = freePlaces(task);
  /** @type {Digit[]} */
  const digits = [[moves.length, free.length + 1]];
  for (const move of moves) {
    digits.push([free.indexOf(move), free.length]);
    free.splice(free.indexOf(move), 1);
  }
  return digits;
}

/**
 * @param {Task[]} tasks
 * @param {Attempt[]} attempts
 * @returns {Uint8Array} One number, whose digits each have a base of their own.
 */
function packAttempts(tasks, attempts) {
  const digits = tasks.flatMap((task, index) => {
    const { moves, miss, isHelped } = /** @type {Attempt} */ (attempts[index]);
    const flags = /** @type {Digit} */ ([(isHelped ? HELPED : 0) | (miss ? MISSED : 0), FLAGS]);
    return [flags, ...digitsOf(task, moves), ...(miss ? digitsOf(task, miss) : [])];
  });
  const text = digits.reduceRight((rest, [value, choices]) => rest * BigInt(choices) + BigInt(value), 0n).toString(16);
  return hex.decode(text.length % 2 ? `0${text}` : text);
}

/**
 * @param {Task[]} tasks
 * @param {Uint8Array} bytes
 * @returns {Attempt[]}
 */
function unpackAttempts(tasks, bytes) {
  let rest = BigInt(`0x0${hex.encode(bytes)}`);

  /** @type {(choices: number) => number} */
  function readDigit(choices) {
    const value = Number(rest % BigInt(choices));
    rest /= BigInt(choices);
    return value;
  }

  /** @type {(task: Task) => string[]} */
  function readMoves(task) {
    const free = freePlaces(task);
    return Array.from({ length: readDigit(free.length + 1) }, () => free.splice(readDigit(free.length), 1)).flat();
  }

  return tasks.map((task) => {
    const flags = readDigit(FLAGS);
    return { moves: readMoves(task), miss: flags & MISSED ? readMoves(task) : null, isHelped: Boolean(flags & HELPED) };
  });
}

/**
 * @param {SetHomework} homework
 * @param {Work} work
 * @param {string} [separator] What goes between groups of letters. Hyphens let a mail program wrap the code.
 * @returns {string}
 */
export function writeCode(homework, { name, pupil, revision, attempts }, separator = "-") {
  const letters = strToU8(name);
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(0, homework.id);
  header.setUint32(4, pupil);
  header.setUint16(8, Math.min(revision, LAST_REVISION));
  const moves = packAttempts(tasksFor(homework, pupil), attempts);
  const bytes = [letters.length, ...letters, checksum(letters) & 0xff, ...new Uint8Array(header.buffer), ...moves];
  return seal(MARKER, VERSION, Uint8Array.from(bytes), separator);
}

/**
 * @param {SetHomework} homework
 * @param {Found} found
 * @returns {Reading}
 */
function readCode(homework, { version, index, bytes, fault }) {
  if (version > VERSION) return { index, problem: "newer", name: null };
  // The name comes first and has a check of its own, so that most damaged codes still say whose they are.
  const [length = 0] = bytes;
  const letters = bytes.subarray(1, 1 + length);
  const name = (bytes[1 + length] === (checksum(letters) & 0xff) && tidyName(strFromU8(letters))) || null;
  const rest = bytes.slice(2 + length);
  if (fault || !name || rest.length < HEADER_BYTES) return { index, problem: fault ?? "altered", name };
  const header = new DataView(rest.buffer);
  const id = header.getUint32(0);
  if (id !== homework.id) return { index, problem: "other homework", name, id };
  const pupil = header.getUint32(4);
  const attempts = unpackAttempts(tasksFor(homework, pupil), rest.subarray(HEADER_BYTES));
  return { index, work: { name, pupil, revision: header.getUint16(8), attempts } };
}

/**
 * Every code in a text, with where it starts.
 *
 * @param {SetHomework} homework
 * @param {string} text
 * @returns {Generator<Reading>}
 */
export function* readCodes(homework, text) {
  for (const found of findSealed(MARKER, text)) yield readCode(homework, found);
}

/**
 * @param {SetHomework} homework
 * @param {string} code
 * @returns {Work | undefined} Nothing if the code cannot be read.
 */
export function readWork(homework, code) {
  const [reading] = readCodes(homework, code);
  return reading && "work" in reading ? reading.work : undefined;
}
