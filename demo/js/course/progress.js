/** What a learner has done in the course. docs/homework-formats.md lists what is stored. */

import { GAMES } from "../games.js";
import { forget, namesStartingWith, recall, remember } from "../memory.js";

/** @typedef {{ name: string, puzzles: string[] }} Lesson */

/** @type {(puzzle: string) => boolean} */
export const isSolved = (puzzle) => recall(`solved:${puzzle}`) !== null;

/** @type {(puzzle: string) => boolean} */
export const noteSolved = (puzzle) => remember(`solved:${puzzle}`, "yes");

/** @type {(lesson: string) => boolean} */
export const noteMatchPassed = (lesson) => remember(`passed:${lesson}`, "yes");

/**
 * @param {Lesson} lesson
 * @returns {{ solved: number, hasPassed: boolean, isStarted: boolean, isDone: boolean }}
 */
export function standingIn({ name, puzzles }) {
  const solved = puzzles.filter(isSolved).length;
  const hasPassed = recall(`passed:${name}`) !== null;
  return { solved, hasPassed, isStarted: solved > 0 || hasPassed, isDone: solved === puzzles.length && hasPassed };
}

/** @returns {string[]} The keys under which the lessons' boards have saved. */
function boardSaves() {
  try {
    return Object.keys(localStorage).filter((key) =>
      GAMES.some((game) => key.startsWith(`pencil-games:${game}:lesson-`)),
    );
  } catch {
    return [];
  }
}

/** @returns {string[]} */
function ticks() {
  return ["solved:", "passed:"].flatMap(namesStartingWith);
}

/** @returns {boolean} */
export function hasProgress() {
  return ticks().length + boardSaves().length > 0;
}

/**
 * Erases the boards' saves too, or the next learner would find the puzzles solved.
 *
 * @returns {void}
 */
export function eraseProgress() {
  ticks().forEach(forget);
  for (const key of boardSaves()) localStorage.removeItem(key);
}
