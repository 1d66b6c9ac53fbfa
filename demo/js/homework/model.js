/** What homework is made of, and what a pupil does with it. */

/** @import { GameName, Goal, Size } from "../../dist/engine.js" */

/** @typedef {{ game: GameName, size: Size, setup: string, position: string[] }} Start */
/** @typedef {Start & { kind: "puzzle", goal: Goal, idea: string }} PuzzleItem `idea` is empty in a teacher's own position. */
/** @typedef {Start & { kind: "match", goal: Goal, strategy: string, level: number | null }} MatchItem */
/** @typedef {{ kind: "lesson", name: string, title: string }} LessonItem A lesson's reading, which has no result. */
/** @typedef {PuzzleItem | MatchItem} Task */
/** @typedef {Task | LessonItem} Item */

/**
 * @typedef {object} Homework
 * @property {string} title
 * @property {string} language Empty for the language of each pupil's device.
 * @property {boolean} isTurned Whether each pupil gets the positions turned or mirrored.
 * @property {Item[]} items
 */

/** @typedef {Homework & { id: number }} SetHomework Homework from a link. Any change gives another `id`. */

/**
 * @typedef {object} Attempt What a pupil did in one task.
 * @property {string[]} moves Both sides' moves in the try that is under way, or that reached the goal.
 * @property {string[] | null} miss The moves of the first try that failed.
 * @property {boolean} isHelped
 */

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {number} pupil Random. It tells namesakes apart, and decides how the positions are turned.
 * @property {number} revision Rises with each change, so that the later of two codes is known with no clock.
 * @property {Attempt[]} attempts One for each task.
 */

export const MOST_ITEMS = 30;
export const LONGEST_TITLE = 80;
export const LONGEST_NAME = 40;
/** With no more free lines than this in any task, the longest work fits the 4,096 characters that SCORM keeps. */
export const MOST_FREE_PLACES = 60;

/**
 * @param {Homework} homework
 * @returns {Task[]}
 */
export function tasksOf({ items }) {
  return items.filter((item) => item.kind !== "lesson");
}

/**
 * A start as the engine's options, which are also an element's properties.
 *
 * @param {Start} start
 * @param {string[]} [moves] Played after it.
 * @returns {{ size: Size, position: string[], setup?: string }}
 */
export function optionsOf({ size, setup, position }, moves = []) {
  return { size, position: [...position, ...moves], ...(setup && { setup }) };
}

/**
 * Text as it was meant: with no stray spaces, and nothing that could reorder the text round it.
 *
 * @param {string} typed
 * @param {number} longest
 * @returns {string}
 */
function tidy(typed, longest) {
  const visible = typed
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, "");
  return [...visible.normalize("NFC").trim()].slice(0, longest).join("").trim();
}

/** @type {(typed: string) => string} */
export const tidyName = (typed) => tidy(typed, LONGEST_NAME);

/** @type {(typed: string) => string} */
export const tidyTitle = (typed) => tidy(typed, LONGEST_TITLE);

/**
 * What two spellings of one name have in common.
 *
 * @param {string} name
 * @returns {string}
 */
export function foldName(name) {
  return name.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}

/**
 * @param {Homework} homework
 * @param {string} name
 * @returns {Work}
 */
export function newWork(homework, name) {
  const [pupil = 0] = crypto.getRandomValues(new Uint32Array(1));
  const attempts = tasksOf(homework).map(() => ({ moves: [], miss: null, isHelped: false }));
  return { name, pupil, revision: 0, attempts };
}
