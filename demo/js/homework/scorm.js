/** A school's system, through the SCORM 1.2 run-time interface. */

/** @import { Result } from "./marking.js" */
/** @import { Work } from "./model.js" */

import { isSolved, scoreOf } from "./marking.js";

/**
 * @typedef {object} Api Each call but `LMSGetValue` gives "true" or "false".
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/** Some systems send every commit to their server while the page waits, so a run of moves makes only one. */
const COMMIT_PAUSE = 3000;

/**
 * The standard puts the interface on a window above this one, or above the one that opened it.
 *
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findApi(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
    } catch {
      // A window of another origin cannot be read, but one above it may be.
    }
  }
  return undefined;
}

/**
 * @param {number} milliseconds
 * @returns {string} As `01:02:03`.
 */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class School {
  #api;
  #onFailure;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waitingCommit;
  #isFinished = false;

  /**
   * @param {() => void} onFailure Called when the system has not taken the work.
   * @returns {School | undefined} Nothing outside a school's system.
   */
  static connect(onFailure) {
    const api = findApi(window) ?? findApi(window.top?.opener ?? null);
    return api && String(api.LMSInitialize("")) === "true" ? new School(api, onFailure) : undefined;
  }

  /**
   * @param {Api} api
   * @param {() => void} onFailure
   */
  constructor(api, onFailure) {
    this.#api = api;
    this.#onFailure = onFailure;
    // Without this, a system may start the next visit afresh.
    this.#set("cmi.core.exit", "suspend");
  }

  /** The standard writes a name as "Last, First". */
  get pupilName() {
    const name = this.#api.LMSGetValue("cmi.core.student_name").split(",").reverse().join(" ");
    return name.trim() || this.#api.LMSGetValue("cmi.core.student_id");
  }

  get keptCode() {
    return this.#api.LMSGetValue("cmi.suspend_data");
  }

  /**
   * @param {string} code
   * @returns {boolean}
   */
  keep(code) {
    this.#waitingCommit ??= setTimeout(() => this.commit(), COMMIT_PAUSE);
    return this.#set("cmi.suspend_data", code);
  }

  /**
   * Homework is complete once each task has been solved or missed.
   *
   * @param {Result[]} results
   * @param {Work} work
   */
  report(results, { attempts }) {
    const isComplete = attempts.every(({ miss }, index) => miss || isSolved(results[index]));
    this.#set("cmi.core.score.min", "0");
    this.#set("cmi.core.score.max", "100");
    this.#set("cmi.core.score.raw", String(scoreOf(results)));
    this.#set("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
  }

  commit() {
    clearTimeout(this.#waitingCommit);
    this.#waitingCommit = undefined;
    if (!this.#isFinished && String(this.#api.LMSCommit("")) !== "true") this.#onFailure();
  }

  finish() {
    if (this.#isFinished) return;
    this.#set("cmi.core.session_time", timespan(performance.now()));
    this.commit();
    this.#isFinished = true;
    this.#api.LMSFinish("");
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {boolean}
   */
  #set(name, value) {
    return !this.#isFinished && String(this.#api.LMSSetValue(name, value)) === "true";
  }
}
