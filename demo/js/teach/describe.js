/** Homework in a teacher's words. */

/** @import { Homework, Item, MatchItem } from "../homework/model.js" */

import { TITLES } from "../games.js";
import { ideaTitle } from "../ideas.js";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(homework: Homework) => string} */
export const titleOf = ({ title }) => title || "Homework";

/** @type {(match: MatchItem) => string} */
const opponentOf = ({ strategy, level }) =>
  level ? `level ${level}` : strategy.charAt(0).toUpperCase() + strategy.slice(1);

/**
 * @param {Item} item
 * @returns {string}
 */
export function nameOf(item) {
  if (item.kind === "lesson") return `Lesson: ${item.title}`;
  if (item.kind === "match") return `${item.goal === "win" ? "Beat" : "Hold"} ${opponentOf(item)}`;
  return ideaTitle(item.idea) ?? "Your own position";
}

/**
 * @param {Item} item
 * @returns {string}
 */
export function detailOf(item) {
  if (item.kind === "lesson") return "To read, with a worked example";
  const goal = item.goal === "win" ? "to win" : "to draw or win";
  return `${TITLES[item.game]}, ${item.size.columns} × ${item.size.rows}: a ${item.kind} ${goal}`;
}
