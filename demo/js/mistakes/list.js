/** The list of mistakes: when each comes back, and how the list is stored. docs/homework-formats.md gives the format. */

/** @import { GameName, Goal } from "../../dist/engine.js" */

import { dayOf } from "../days.js";

/**
 * @typedef {object} Exercise
 * @property {GameName} game
 * @property {string} size
 * @property {string} setup
 * @property {string} position
 * @property {Goal | null} goal `null` stands for the best result that can be forced.
 */

/** @typedef {Exercise & { due: string, streak: number }} Mistake `streak` counts unaided solutions in a row. */

const VERSION = 1;
export const MOST_MISTAKES = 100;

/** The days until a mistake comes back, by its streak. One that is solved after the last gap leaves the list. */
export const GAPS = [1, 3, 7, 14, 30];

/**
 * @param {Exercise} one
 * @param {Exercise} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  return /** @type {const} */ (["game", "size", "setup", "position"]).every((field) => one[field] === other[field]);
}

/**
 * Sets an exercise for tomorrow. A full list drops the mistake that is best learnt, and of those the oldest.
 *
 * @param {Mistake[]} list
 * @param {Exercise} exercise
 * @param {Date} now
 * @returns {Mistake[]}
 */
export function afterMiss(list, exercise, now) {
  const others = list.filter((mistake) => !isSame(mistake, exercise));
  if (others.length >= MOST_MISTAKES) {
    const streaks = others.map(({ streak }) => streak);
    others.splice(streaks.indexOf(Math.max(...streaks)), 1);
  }
  return [...others, { ...exercise, due: dayOf(now, GAPS[0]), streak: 0 }];
}

/**
 * Moves an exercise on to its next gap. One that is not due, such as one that another tab has just moved on, stays.
 *
 * @param {Mistake[]} list
 * @param {Exercise} exercise
 * @param {Date} now
 * @returns {Mistake[]}
 */
export function afterUnaidedSolution(list, exercise, now) {
  return list.flatMap((mistake) => {
    if (!isSame(mistake, exercise) || mistake.due > dayOf(now)) return mistake;
    const streak = mistake.streak + 1;
    return streak < GAPS.length ? { ...mistake, streak, due: dayOf(now, GAPS[streak]) } : [];
  });
}

/**
 * @param {Mistake[]} list
 * @param {Date} now
 * @returns {Mistake[]}
 */
export function dueMistakes(list, now) {
  return list.filter(({ due }) => due <= dayOf(now));
}

/**
 * @param {Mistake[]} mistakes
 * @returns {string}
 */
export function writeList(mistakes) {
  return JSON.stringify({ version: VERSION, mistakes });
}

/**
 * @param {Mistake} mistake
 * @returns {boolean}
 */
function isWhole({ game, size, setup, position, goal, due, streak }) {
  return (
    ["dots-and-boxes", "tic-tac-toe"].includes(game) &&
    [size, setup, position].every((text) => typeof text === "string") &&
    ["win", "draw", null].includes(goal) &&
    /^\d{4}-\d\d-\d\d$/.test(due) &&
    Number.isInteger(streak)
  );
}

/**
 * @param {string | null} text
 * @returns {Mistake[] | undefined} Nothing if the text is damaged, or from a later version.
 */
export function readList(text) {
  if (text === null) return [];
  try {
    const { version, mistakes } = JSON.parse(text);
    return version === VERSION && mistakes.every(isWhole) ? mistakes : undefined;
  } catch {
    return undefined;
  }
}
