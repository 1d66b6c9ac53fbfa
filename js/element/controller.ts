/**
 * One element's input queue and lifecycle.
 *
 * Commands go to Rust one at a time. Events are dispatched only after Rust has returned, and a listener that calls
 * back in just adds to the queue.
 *
 * The Rust board exists only while the element is on a page. A memo from its last report stands in for it after a
 * removal or a trap, so neither loses the match, even where nothing can be saved.
 */

import { gameError } from "../errors.js";
import { type Translator, translator } from "../messages/translator.js";
import type { GameError, State } from "../types.js";
import type { Api, Attributes, Board, Host } from "../wasm/api.js";
import { current, guard, load } from "../wasm/runtime.js";
import { readAttributes } from "./attributes.js";
import { type Call, Calls } from "./calls.js";
import { settleFocus } from "./focus.js";
import { Jobs } from "./jobs.js";
import type { Kind } from "./kind.js";
import { listen } from "./listeners.js";
import { type Watcher, announceWrite, mountInTurn, nearestLanguage, redrawAll, unwatch, watch } from "./page.js";
import { StorageName } from "./storage-name.js";
import { adoptStyles, watchHeight } from "./styles.js";

/** An element gives up when it traps more often than this. */
const RETRIES = { count: 3, milliseconds: 60_000 };

interface Order {
  command: string;
  value?: unknown;
  call?: Call;
  /** The order is dropped once this has aborted. */
  signal?: AbortSignal;
}

export class Controller implements Watcher {
  readonly #element: HTMLElement;
  readonly #kind: Kind;
  readonly #root: ShadowRoot;
  readonly #queue: Order[] = [];
  readonly #calls = new Calls();
  readonly #jobs = new Jobs(
    (command, value, signal) => this.#enqueue({ command, value, signal }),
    (error) => this.#recover(error),
  );
  /** Set when the element is first connected. */
  #name: StorageName | undefined;
  #open: { api: Api; board: Board } | undefined;
  #state: State | null = null;
  #memo: object | undefined;
  /** As Rust last heard them, so that a board that opens again can tell what has changed meanwhile. */
  #attributes: Attributes | undefined;
  #listening: AbortController | undefined;
  #lang = "";
  #translator: Translator | undefined;
  #isWaitingToMount = false;
  #isDraining = false;
  #traps: number[] = [];
  #failure: GameError | undefined;
  #ready: Promise<State> | undefined;

  constructor(element: HTMLElement, kind: Kind) {
    [this.#element, this.#kind] = [element, kind];
    this.#root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    this.#root.replaceChildren(document.createElement("slot"));
  }

  /** A copy, so that what a page does to it changes nothing. */
  get state(): State | null {
    // A board that has failed asks too, and jsdom has no `structuredClone`.
    return this.#state && structuredClone(this.#state);
  }

  get ready(): Promise<State> {
    if (!this.#ready) {
      this.#ready = this.call("draw");
      // A page that only stores the promise has not asked to hear of a failure.
      this.#ready.catch(() => undefined);
    }
    return this.#ready;
  }

  call<Result>(command: string, value?: unknown): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#enqueue({ command, value, call: { command, resolve, reject } });
    });
  }

  connect(): void {
    this.#name ??= new StorageName(this.#element, readAttributes(this.#element));
    this.#name.hold();
    watch(this.#element, this);
    adoptStyles(this.#root, this.#kind);
    this.redraw();
  }

  /** Waits a microtask, so that a move within the page changes nothing. */
  disconnect(): void {
    queueMicrotask(() => this.#drain());
  }

  /** Attributes that change together are read together. */
  configure(): void {
    if (this.#state && this.#queue.at(-1)?.command !== "configure") this.#enqueue({ command: "configure" });
  }

  storageChanged(key: string | null): void {
    const own = this.#name?.known;
    if (own && (key === null || key === own)) this.#enqueue({ command: "refresh" });
  }

  languageMayHaveChanged(): void {
    if (this.#lang !== nearestLanguage(this.#element)) this.redraw();
  }

  redraw(): void {
    this.#translator = undefined;
    this.#enqueue({ command: "draw" });
  }

  #words(): Translator {
    if (!this.#translator) this.#lang = nearestLanguage(this.#element);
    return (this.#translator ??= translator(this.#lang, this.#kind.prefix, this.#kind.english));
  }

  #enqueue(order: Order): void {
    if (this.#failure) return;
    this.#queue.push(order);
    if (!this.#name) return;
    if (this.#state) {
      queueMicrotask(() => this.#drain());
    } else if (!this.#isWaitingToMount) {
      this.#isWaitingToMount = true;
      const mount = (): void => {
        this.#isWaitingToMount = false;
        this.#drain();
      };
      load().then(
        () => mountInTurn(mount),
        (error: GameError) => this.#fail(error),
      );
    }
  }

  #drain(): void {
    if (this.#isDraining) return;
    this.#isDraining = true;
    for (let order; !this.#isWaitingToMount && (order = this.#queue[0]);) {
      // A removed element is opened again only to answer a call.
      const isWanted = !order.signal?.aborted && Boolean(order.call ?? this.#open ?? this.#element.isConnected);
      try {
        // The order keeps its place while a board opens, so that a trap there does not lose it.
        if (isWanted && this.#open?.api !== current()) {
          this.#openBoard();
        } else {
          this.#queue.shift();
          if (isWanted) this.#send(order);
        }
      } catch (error) {
        if (this.#queue[0] !== order) order.call?.reject(error as GameError);
        this.#recover(error as GameError);
      }
    }
    this.#isDraining = false;
    if (!this.#element.isConnected) this.#close();
  }

  #openBoard(): void {
    const [api, root, { tag }] = [current(), this.#root, this.#kind];
    const host: Host = {
      window,
      storageKey: () => (this.#name as StorageName).resolve(tag),
      translate: (key, values) => this.#words().translate(key, values),
      language: () => this.#words().language,
    };
    const focused = root.activeElement;
    const attributes = this.#attributes ?? readAttributes(this.#element);
    this.#jobs.switchTo(null);
    this.#open = {
      api,
      board: guard(api, () => new api.Board(tag, root, host, attributes, this.#memo)),
    };
    watchHeight(root);
    if (!this.#listening) {
      this.#listening = new AbortController();
      const sendNow = (command: string, value?: string): void => {
        this.#queue.push({ command, value });
        this.#drain();
      };
      listen(root, sendNow, this.#listening.signal);
    }
    this.#send({ command: "configure" }, focused);
  }

  #send({ command, value, call }: Order, focused = this.#root.activeElement): void {
    // Asking for a drawing drops the translator, so if there is one, the board has been drawn since.
    if (command === "draw" && this.#translator) return call?.resolve(this.state);
    const { api, board } = this.#open as { api: Api; board: Board };
    const argument = command === "configure" ? (this.#attributes = readAttributes(this.#element)) : value;
    const report = guard(api, () => board.send(command, argument));
    [this.#state, this.#memo] = [report.state, report.memo];

    settleFocus(this.#root, focused, report.focus);
    this.#jobs.switchTo(report.job);
    if (report.wrote) announceWrite(this.#name?.known ?? null, this);
    this.#calls.update(report, call);
    for (const { type, ...detail } of report.events.filter((event) => event !== null)) {
      if (detail.code === "bad-setting") console.warn(`<${this.#kind.tag}> ${detail.message}`);
      this.#dispatch(type, detail);
    }
  }

  #dispatch(type: string, detail: object): void {
    const options = { bubbles: true, composed: true, detail: { ...detail, state: this.state } };
    this.#element.dispatchEvent(new CustomEvent(type, options));
  }

  /** Lets go of everything that would keep a removed element alive. */
  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    this.#jobs.switchTo(null);
    this.#calls.rejectAll(() => gameError("unavailable", "the element was removed before the search finished"));
    this.#name?.release();
    unwatch(this);
    if (open && open.api === current()) open.board.free();
  }

  #recover(error: GameError): void {
    const now = performance.now();
    this.#traps = [...this.#traps.filter((time) => now - time < RETRIES.milliseconds), now];
    this.#calls.rejectAll(() => error);
    this.#close();
    // The other boards move to the new instance now, since rebuilding one under a finger would lose the click.
    redrawAll();
    if (this.#traps.length > RETRIES.count) return this.#fail(error);
    if (this.#element.isConnected) this.connect();
    this.#dispatch("gameerror", { code: error.code, message: error.message });
  }

  /** Shows the fallback content for good, with the cause. */
  #fail(error: GameError): void {
    this.#failure = error;
    this.#listening?.abort();
    const message = Object.assign(document.createElement("p"), { className: "failure", part: "failure" });
    message.textContent = this.#words().translate("failure", { cause: error.message });
    this.#root.replaceChildren(document.createElement("slot"), message);
    for (const { call } of this.#queue.splice(0)) call?.reject(error);
    this.#dispatch("gameerror", { code: error.code, message: error.message });
  }
}
