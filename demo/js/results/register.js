/** A class's work: one row for each pupil, gathered from whatever text the codes came in. */

/** @import { Problem } from "../homework/code.js" */
/** @import { Result } from "../homework/marking.js" */
/** @import { SetHomework, Work } from "../homework/model.js" */

import { readCodes } from "../homework/code.js";
import { resultsOf } from "../homework/marking.js";
import { foldName } from "../homework/model.js";

export const MOST_PUPILS = 500;
export const MOST_CODES = 2000;
export const LONGEST_TEXT = 2_000_000;
/** How long to work before the page may draw and take input, in milliseconds. */
const SLICE = 20;

/** @typedef {{ work: Work, results: Result[] }} Row */
/** @typedef {{ problem: Problem, name: string | null, id?: number, line: number, start: string }} Refusal */
/** @typedef {{ added: number, updated: number, repeated: number, refusals: Refusal[] }} Receipt */

/** @type {(work: Work) => string} Namesakes have different numbers. */
const keyOf = ({ pupil, name }) => `${pupil} ${foldName(name)}`;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export class Register {
  /** @type {Map<string, Row>} */
  #rows = new Map();

  /** @param {SetHomework} homework */
  constructor(homework) {
    this.homework = homework;
  }

  /** @returns {(Row & { label: string })[]} By name. A `label` tells namesakes apart. */
  get rows() {
    const rows = [...this.#rows.values()].sort((one, other) => byName(one.work.name, other.work.name));
    /** @type {Map<string, number>} */
    const seen = new Map();
    return rows.map((row) => {
      const { name } = row.work;
      const count = (seen.get(foldName(name)) ?? 0) + 1;
      seen.set(foldName(name), count);
      return { ...row, label: count > 1 ? `${name} (${count})` : name };
    });
  }

  /**
   * Takes every code in a text, and of a pupil's codes the latest. Past a limit it rejects, and takes none.
   *
   * @param {string} text
   * @returns {Promise<Receipt>}
   */
  async add(text) {
    if (text.length > LONGEST_TEXT) throw new Error("That is over 2,000,000 characters. Add it in smaller parts.");
    const rows = new Map(this.#rows);
    /** @type {Receipt} */
    const receipt = { added: 0, updated: 0, repeated: 0, refusals: [] };
    let [count, line, counted, sliceEnd] = [0, 1, 0, performance.now() + SLICE];
    for (const reading of readCodes(this.homework, text)) {
      if (++count > MOST_CODES) throw new Error("That is over 2,000 codes. Add them in smaller parts.");
      line += text.slice(counted, reading.index).split("\n").length - 1;
      counted = reading.index;
      const where = { line, start: text.slice(reading.index, reading.index + 22).replace(/\s.*/s, "") };
      if ("work" in reading) {
        const { work } = reading;
        const known = rows.get(keyOf(work));
        if (known && known.work.revision >= work.revision) receipt.repeated++;
        else {
          const results = await resultsOf(this.homework, work).catch(ifIllegal);
          if (results) {
            rows.set(keyOf(work), { work, results });
            receipt[!known ? "added" : this.#rows.get(keyOf(work)) === known ? "updated" : "repeated"]++;
          } else receipt.refusals.push({ problem: "altered", name: work.name, ...where });
        }
      } else receipt.refusals.push({ ...reading, ...where });
      if (rows.size > MOST_PUPILS)
        throw new Error(`A table holds at most ${MOST_PUPILS} pupils, so none of these was added.`);
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE;
      }
    }
    this.#rows = rows;
    return receipt;
  }
}

/**
 * A move that cannot be played is the code's fault. Any other failure is the page's.
 *
 * @param {{ code?: string }} error
 * @returns {undefined}
 */
function ifIllegal(error) {
  if (error.code !== "bad-setting") throw error;
  return undefined;
}
