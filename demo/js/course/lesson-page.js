/** Reads a lesson out of its own page, for homework. */

/** @import { GameName, Goal } from "../../dist/engine.js" */
/** @import { Item, Start } from "../homework/model.js" */

import { find } from "../dom.js";
import { fetchFile } from "../site-files.js";

/** @type {(name: string) => string} */
export const lessonFile = (name) => `learn/${name}.html`;

/**
 * @param {Element} board
 * @returns {Start}
 */
function startOf(board) {
  const side = Number(board.getAttribute("size") ?? 3);
  const position = board.getAttribute("position")?.split(" ") ?? [];
  return { game: /** @type {GameName} */ (board.localName), size: { columns: side, rows: side }, setup: "", position };
}

/**
 * @param {string} name
 * @returns {Promise<{ title: string, reading: HTMLElement, items: Item[] }>} The items are the reading, the puzzles and
 *   the match.
 */
export async function fetchLesson(name) {
  const page = new DOMParser().parseFromString(await (await fetchFile(lessonFile(name))).text(), "text/html");
  const title = find("h1", HTMLElement, page).textContent ?? "";
  /** @type {Item[]} */
  const items = [{ kind: "lesson", name, title }];
  for (const puzzle of page.querySelectorAll(".puzzle")) {
    const board = find("[goal]", HTMLElement, puzzle);
    const goal = /** @type {Goal} */ (board.getAttribute("goal"));
    items.push({ kind: "puzzle", ...startOf(board), goal, idea: puzzle.getAttribute("data-idea") ?? "" });
  }
  const match = find("#match [strategy]", HTMLElement, page);
  items.push({
    kind: "match",
    ...startOf(match),
    goal: /** @type {Goal} */ (find("#match", HTMLElement, page).dataset.goal),
    strategy: match.getAttribute("strategy") ?? "",
    level: Number(match.getAttribute("level")) || null,
  });
  return { title, reading: document.importNode(find(".reading", HTMLElement, page), true), items };
}
