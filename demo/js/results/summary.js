/** What a table of results comes to: the hardest idea, and the table as a spreadsheet. */

/** @import { Result } from "../homework/marking.js" */
/** @import { Homework } from "../homework/model.js" */
/** @import { Register, Row } from "./register.js" */

import { stringify } from "csv-stringify/browser/esm/sync";
import { scoreOf } from "../homework/marking.js";
import { tasksOf } from "../homework/model.js";
import words from "../homework/words/en.js";
import { ideaTitle } from "../ideas.js";
import { nameOf } from "../teach/describe.js";

/** @type {Result[]} */
export const RESULTS = ["unaided", "helped", "missed", "untried"];

/**
 * The ideas that anyone tried, the hardest first: that with the smallest share of its tries solved unaided.
 *
 * @param {Homework} homework
 * @param {Row[]} rows
 * @returns {{ title: string, tries: number, unaided: number }[]}
 */
export function ideasByDifficulty(homework, rows) {
  /** @type {Map<string, Result[]>} */
  const byTitle = new Map();
  for (const [index, task] of tasksOf(homework).entries()) {
    const title = task.kind === "puzzle" && ideaTitle(task.idea);
    const tries = rows.flatMap(({ results }) => results[index] ?? []).filter((result) => result !== "untried");
    if (title && tries.length > 0) byTitle.set(title, [...(byTitle.get(title) ?? []), ...tries]);
  }
  return [...byTitle]
    .map(([title, tries]) => ({
      title,
      tries: tries.length,
      unaided: tries.filter((result) => result === "unaided").length,
    }))
    .sort((one, other) => one.unaided * other.tries - other.unaided * one.tries);
}

/**
 * @param {Register} register
 * @param {string | undefined} locale Where a comma is the decimal mark, a spreadsheet expects semicolons.
 * @returns {string}
 */
export function toCsv({ homework, rows }, locale) {
  const titles = tasksOf(homework).map((task) => `${homework.items.indexOf(task) + 1}. ${nameOf(task)}`);
  const table = rows.map(({ label, results }) => [
    label,
    ...results.map((result) => words[result]),
    ...RESULTS.map((wanted) => results.filter((result) => result === wanted).length),
    scoreOf(results),
  ]);
  return stringify([["Pupil", ...titles, ...RESULTS.map((result) => words[result]), "Score out of 100"], ...table], {
    bom: true,
    delimiter: (1.5).toLocaleString(locale).includes(",") ? ";" : ",",
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
