/** Runs the searches that a board wants, and sends it their answers. */

import { type Priority, reschedule } from "../thinking/scheduler.js";
import { think } from "../thinking/think.js";
import { afterPaint, nextTask, sleep } from "../timing.js";
import type { GameError } from "../types.js";
import type { Command, JobOrder, ViewCommand } from "../wasm/protocol.js";
import { Visibility } from "./visibility.js";

/** How long past its usual pause the computer thinks before the board says so. */
const SLOW = 400;

type Send = (command: Command | ViewCommand, signal: AbortSignal) => void;

interface Running {
  /** As the last report gave it. A job keeps its ticket when somebody starts or stops waiting for it. */
  order: JobOrder;
  /** Its place in that report's list, which has the most needed first. */
  place: number;
  controller: AbortController;
}

export class Jobs {
  readonly #element: Element;
  readonly #send: Send;
  readonly #fail: (error: GameError) => void;
  /** By ticket. */
  readonly #running = new Map<number, Running>();
  /** Only while there is a job that nobody is waiting for. */
  #visibility: Visibility | undefined;

  constructor(element: Element, send: Send, fail: (error: GameError) => void) {
    this.#element = element;
    this.#send = send;
    this.#fail = fail;
  }

  /** Starts those of `orders` that are new, and cancels every other job. */
  switchTo(orders: readonly JobOrder[]): void {
    for (const [ticket, { controller }] of this.#running) {
      if (orders.some((order) => order.ticket === ticket)) continue;
      this.#running.delete(ticket);
      controller.abort();
    }
    for (const [place, order] of orders.entries()) {
      const known = this.#running.get(order.ticket);
      if (known) Object.assign(known, { order, place });
      else this.#start({ order, place, controller: new AbortController() });
    }
    if (orders.some(({ urgency }) => urgency === "background")) {
      this.#visibility ??= new Visibility(this.#element, reschedule);
    } else {
      this.#visibility?.stop();
      this.#visibility = undefined;
    }
    reschedule();
  }

  /** Call it when the element is connected, which may be to another document. */
  watchAgain(): void {
    if (!this.#visibility) return;
    this.#visibility.stop();
    this.#visibility = new Visibility(this.#element, reschedule);
    reschedule();
  }

  #start(job: Running): void {
    this.#running.set(job.order.ticket, job);
    this.#run(job).catch((error: GameError) => job.controller.signal.aborted || this.#fail(error));
  }

  #priorityOf({ order: { urgency, request }, place }: Running): Priority {
    // A hint is promised within its time, whatever else is on the page.
    if (urgency === "asked" && request.task === "hint") return { urgency: "deadline", place };
    if (urgency === "background" && !this.#visibility?.isVisible) return { urgency: "paused", place };
    return { urgency, place };
  }

  async #run(job: Running): Promise<void> {
    const { ticket, request, isMove, time, delay, grace } = job.order;
    const { signal } = job.controller;
    const due = performance.now() + delay;
    await (isMove ? afterPaint(signal) : nextTask());
    await sleep(grace, signal);
    signal.throwIfAborted();
    const slow = job.place === 0 ? setTimeout(() => this.#send({ type: "slow" }, signal), delay + SLOW) : undefined;
    const thought = { question: request, time: time ?? Infinity, priority: () => this.#priorityOf(job), signal };
    const findings = await think(thought).finally(() => clearTimeout(slow));
    await sleep(due - performance.now(), signal);
    this.#send({ type: "answer", ticket, findings }, signal);
  }
}
