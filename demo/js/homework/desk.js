/** Where a pupil works: the row of items, the one on show, and handing in. */

/** @import { Result } from "./marking.js" */
/** @import { Attempt, Item, SetHomework, Task, Work } from "./model.js" */

import { startExamples } from "../course/example.js";
import { fetchLesson } from "../course/lesson-page.js";
import { create, find } from "../dom.js";
import { showHandIn } from "./hand-in.js";
import { say } from "./language.js";
import { SIGNS, isSolved, resultsOf } from "./marking.js";
import { tasksOf } from "./model.js";
import { tasksFor } from "./places.js";
import { afterFailure, taskBoard } from "./task-board.js";

/**
 * @typedef {object} Keeper Where a pupil's work is kept.
 * @property {() => Work | undefined} read What is kept now, which another tab may have changed.
 * @property {(work: Work) => boolean} write Whether it was kept.
 * @property {(results: Result[], work: Work) => void} [report]
 */

const steps = find("#steps", HTMLElement);
const heading = find("#item-heading", HTMLElement);
const stage = find("#stage", HTMLElement);
const [back, next, again] = [find("#back", HTMLElement), find("#next", HTMLElement), find("#again", HTMLElement)];

export class Desk {
  /** @type {Result[]} */
  #results = [];
  /** The item on show. One past the last is the page for handing in. */
  #place = 0;
  #showing = new AbortController();
  #homework;
  #work;
  #keeper;

  /**
   * @param {SetHomework} homework
   * @param {Work} work
   * @param {Keeper} keeper
   */
  constructor(homework, work, keeper) {
    this.#homework = homework;
    this.#work = work;
    this.#keeper = keeper;
  }

  /**
   * Opens at the start, or else at the first task that is left to do.
   *
   * @returns {Promise<void>}
   */
  async open() {
    const { items } = this.#homework;
    await this.#mark();
    const left = items.findIndex(
      (item) => item.kind !== "lesson" && ["started", "untried"].includes(this.#standing(item)),
    );
    back.onclick = () => this.#go(this.#place - 1);
    next.onclick = () => this.#go(this.#place + 1);
    again.onclick = () => this.#startAgain();
    find("#pupil", HTMLElement).textContent = this.#work.name;
    find("#desk", HTMLElement).hidden = false;
    await this.#go(this.#work.revision === 0 ? 0 : left < 0 ? items.length : left);
  }

  /** Leaves nothing of this pupil on the page. */
  close() {
    this.#showing.abort();
    find("#desk", HTMLElement).hidden = true;
    for (const part of ["#steps", "#stage", "#code", "#pupil", "#summary", "#problem"])
      find(part, HTMLElement).replaceChildren();
  }

  /** Writes everything round the board, in the present language. */
  label() {
    const { items } = this.#homework;
    const item = items[this.#place];
    const hadFocus = steps.contains(document.activeElement);
    steps.replaceChildren(...items.map((each, place) => this.#step(each, place)), this.#step(undefined, items.length));
    if (hadFocus) find("[aria-current]", HTMLElement, steps).focus();
    heading.textContent = item ? this.#titleOf(item) : say("handIn");
    find("#instruction", HTMLElement).textContent = this.#instruction(item);
    const standing = item && item.kind !== "lesson" ? this.#standing(item) : "untried";
    const isDone = standing === "unaided" || standing === "helped";
    find("#standing", HTMLElement).textContent = isDone ? `✓ ${say(standing)}` : "";
    back.hidden = this.#place === 0;
    next.hidden = !item;
    next.textContent = say(this.#place === items.length - 1 ? "handIn" : "next");
    next.classList.toggle("primary", isDone || item?.kind === "lesson");
    again.hidden = item?.kind !== "match" || isDone || standing === "untried";
    find("#hand-in", HTMLElement).hidden = Boolean(item);
    if (item) return;
    const lines = tasksOf(this.#homework).map((task) => ({
      title: this.#titleOf(task),
      standing: say(this.#standing(task)),
    }));
    showHandIn(this.#homework, this.#work, lines);
  }

  /** @type {(task: Task) => number} */
  #indexOf = (task) => tasksOf(this.#homework).indexOf(task);

  /** @type {(task: Task) => Attempt} */
  #attemptIn = (task) => /** @type {Attempt} */ (this.#work.attempts[this.#indexOf(task)]);

  /** @type {(item: Item) => string} */
  #titleOf = (item) => `${this.#homework.items.indexOf(item) + 1}. ${say(item.kind)}`;

  /**
   * @param {Task} task
   * @returns {Result | "started"}
   */
  #standing(task) {
    const result = this.#results[this.#indexOf(task)] ?? "untried";
    const { moves, miss } = this.#attemptIn(task);
    return result === "missed" && (moves.length > 0 || !miss) ? "started" : result;
  }

  /**
   * @param {Item | undefined} item
   * @returns {string} A puzzle has none, since its board states the goal.
   */
  #instruction(item) {
    if (!item) return say("progress", { solved: this.#results.filter(isSolved).length, count: this.#results.length });
    if (item.kind === "match") return say(item.goal === "win" ? "winMatch" : "drawMatch");
    return item.kind === "lesson" && document.documentElement.lang !== "en" ? say("inEnglish") : "";
  }

  /**
   * @param {Item | undefined} item
   * @param {number} place
   * @returns {HTMLElement}
   */
  #step(item, place) {
    const button = create(
      "button",
      { type: "button", onclick: () => this.#go(place) },
      item ? String(place + 1) : say("handIn"),
    );
    if (place === this.#place) button.setAttribute("aria-current", "step");
    if (item?.kind === "lesson") button.setAttribute("aria-label", this.#titleOf(item));
    else if (item) {
      const standing = this.#standing(item);
      button.className = standing;
      button.dataset.sign = standing === "started" ? "…" : standing === "untried" ? "" : SIGNS[standing];
      button.setAttribute("aria-label", `${this.#titleOf(item)}: ${say(standing)}`);
    }
    return create("li", {}, button);
  }

  /** @returns {Promise<void>} */
  async #mark() {
    const work = this.#work;
    const results = await resultsOf(this.#homework, work);
    if (work !== this.#work) return;
    this.#results = results;
    this.#keeper.report?.(results, work);
  }

  /** Takes up what the same pupil has done in another tab. */
  #catchUp() {
    const kept = this.#keeper.read();
    if (kept?.pupil === this.#work.pupil && kept.revision > this.#work.revision) this.#work = kept;
  }

  /**
   * @param {Task} task
   * @param {Attempt} attempt
   * @returns {Promise<void>}
   */
  async #record(task, attempt) {
    this.#catchUp();
    const { miss, isHelped } = this.#attemptIn(task);
    const merged = { moves: attempt.moves, miss: miss ?? attempt.miss, isHelped: isHelped || attempt.isHelped };
    const attempts = this.#work.attempts.map((old, index) => (index === this.#indexOf(task) ? merged : old));
    this.#work = { ...this.#work, revision: this.#work.revision + 1, attempts };
    find("#problem", HTMLElement).textContent = this.#keeper.write(this.#work) ? "" : say("notSaved");
    await this.#mark();
    if (!this.#showing.signal.aborted) this.label();
  }

  /** A match that is left unfinished counts as a try that failed. */
  #startAgain() {
    this.#showing.abort();
    const task = /** @type {Task} */ (this.#homework.items[this.#place]);
    const attempt = this.#attemptIn(task);
    void this.#record(task, afterFailure(attempt, attempt.moves));
    void this.#go(this.#place);
  }

  /**
   * @param {Item} item
   * @param {AbortSignal} signal
   * @returns {Promise<HTMLElement>}
   */
  async #contentOf(item, signal) {
    if (item.kind === "lesson") {
      const { title, reading } = await fetchLesson(item.name);
      startExamples(reading);
      return create("div", { className: "lesson", lang: "en", dir: "ltr" }, create("h2", {}, title), reading);
    }
    const task = /** @type {Task} */ (tasksFor(this.#homework, this.#work.pupil)[this.#indexOf(item)]);
    const onChange = (/** @type {Attempt} */ attempt) => void this.#record(item, attempt);
    return taskBoard(task, this.#attemptIn(item), { onChange, onStuck: () => void this.#go(this.#place), signal });
  }

  /**
   * @param {number} place
   * @returns {Promise<void>}
   */
  async #go(place) {
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    this.#place = place;
    this.#catchUp();
    await this.#mark();
    const item = this.#homework.items[place];
    const failure = () => create("p", { className: "problem" }, say("failed"));
    const content = item ? await this.#contentOf(item, signal).catch(failure) : "";
    if (signal.aborted) return;
    stage.replaceChildren(content);
    this.label();
    heading.focus({ preventScroll: true });
    find("[aria-current]", HTMLElement, steps).scrollIntoView({ block: "nearest", inline: "center" });
  }
}
