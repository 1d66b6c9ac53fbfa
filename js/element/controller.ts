/**
 * One element's input queue and lifecycle.
 *
 * Commands go to Rust one at a time. Events are dispatched only after Rust has returned, and a listener that calls
 * back in just adds to the queue.
 *
 * The Rust instance exists only while the element is on a page. Its last checkpoint stands in for it after a
 * removal or a trap, so neither loses the match, even where nothing can be saved.
 */

import { dailySeed, untilMidnight } from "../daily.js";
import { gameError } from "../errors.js";
import { initial } from "../messages/names.js";
import { type Translator, translator } from "../messages/translator.js";
import type { GameError, State } from "../types.js";
import type { Api, Attributes, Configure, GameInstance, Host } from "../wasm/api.js";
import type { Command, Identity, Report, ViewCommand } from "../wasm/protocol.js";
import { current, guard, isCurrent } from "../wasm/runtime.js";
import { readAttributes } from "./attributes.js";
import { type Call, Calls, stateOf } from "./calls.js";
import { isBelowFloor, loadForElement } from "./floor.js";
import { settleFocus } from "./focus.js";
import { Jobs } from "./jobs.js";
import type { Kind } from "./kind.js";
import { listen } from "./listeners.js";
import { type Watcher, announceWrite, mountInTurn, nearestLanguage, redrawAll, unwatch, watch } from "./page.js";
import { SaveKey } from "./save-key.js";
import { adoptStyles, copyColorScheme, watchHeight } from "./styles.js";
import { Version1Key } from "./version-1-key.js";

/** An element gives up when it traps more often than this. */
const RETRIES = { count: 3, milliseconds: 60_000 };

interface Order {
  /** `"configure"` is filled in when its turn comes, from the element as it is then. */
  command: Command | ViewCommand | "configure";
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
  readonly #jobs: Jobs;
  /** Set when the element is first connected. */
  #key: SaveKey | undefined;
  #version1Key: Version1Key | undefined;
  #open: { api: Api; instance: GameInstance } | undefined;
  #report: Report | undefined;
  /** The state of the last `gamechange`, as JSON. */
  #told = "";
  #checkpoint: Uint8Array | undefined;
  /** The timer that turns a daily puzzle over. */
  #midnight: ReturnType<typeof setTimeout> | undefined;
  /** A board that makes a puzzle is not ready until it has one. */
  #isReady = false;
  /** The element as Rust last heard of it, so that an instance that opens again can tell what has changed. */
  #configured: Configure | undefined;
  #listening: AbortController | undefined;
  #lang = "";
  #translator: Translator | undefined;
  #isWaitingToMount = false;
  #isDraining = false;
  #traps: number[] = [];
  #failure: GameError | undefined;
  #ready: Promise<State> | undefined;

  constructor(element: HTMLElement, kind: Kind) {
    this.#element = element;
    this.#kind = kind;
    this.#jobs = new Jobs(
      element,
      (command, signal) => this.#enqueue({ command, signal }),
      (error) => this.#recover(error),
    );
    this.#root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    // The part lets pencil-games.css hold the card's place until the first drawing replaces the slot.
    this.#root.replaceChildren(Object.assign(document.createElement("slot"), { part: "fallback" }));
  }

  /** A copy, so that what a page does to it changes nothing. */
  get state(): State | null {
    return this.#report && this.#isReady ? (structuredClone(stateOf(this.#report)) as State) : null;
  }

  get ready(): Promise<State> {
    if (!this.#ready) {
      this.#ready = this.call({ type: "draw" });
      // A page that only stores the promise has not asked to hear of a failure.
      this.#ready.catch(() => undefined);
    }
    return this.#ready;
  }

  call<Result>(command: Command | ViewCommand): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#enqueue({ command, call: { type: command.type, resolve, reject } });
    });
  }

  connect(): void {
    this.#key ??= new SaveKey(this.#element, this.#kind.tag, () => this.configure());
    this.#version1Key ??= new Version1Key(this.#element, this.#kind.tag, readAttributes(this.#element));
    watch(this.#element, this);
    adoptStyles(this.#root, this.#kind);
    this.#jobs.watchAgain();
    this.redraw();
  }

  /** Waits a microtask, so that a move within the page changes nothing. */
  disconnect(): void {
    queueMicrotask(() => this.#drain());
  }

  /** Attributes that change together are read together. */
  configure(): void {
    if (this.#report && this.#queue.at(-1)?.command !== "configure") this.#enqueue({ command: "configure" });
  }

  storageChanged(key: string | null): void {
    const own = this.#report?.key;
    if (own && (key === null || key === own)) this.#enqueue({ command: { type: "refresh" } });
  }

  addressOrDateMayHaveChanged(): void {
    if (this.#isOutOfDate()) this.configure();
  }

  /** Neither the address nor the date is an attribute, whose change the element would be told of. */
  #isOutOfDate(): boolean {
    return this.#configured?.page !== this.#key?.page || this.#configured?.today !== dailySeed();
  }

  languageMayHaveChanged(): void {
    if (this.#lang !== nearestLanguage(this.#element)) this.redraw();
  }

  redraw(): void {
    this.#translator = undefined;
    this.#enqueue({ command: { type: "draw" } });
  }

  #words(): Translator {
    if (!this.#translator) this.#lang = nearestLanguage(this.#element);
    return (this.#translator ??= translator(this.#lang, this.#kind.prefix, this.#kind.english));
  }

  #enqueue(order: Order): void {
    if (this.#failure) return;
    this.#queue.push(order);
    if (!this.#key) return;
    if (this.#report) {
      queueMicrotask(() => this.#drain());
    } else if (!this.#isWaitingToMount) {
      this.#isWaitingToMount = true;
      const mount = (): void => {
        this.#isWaitingToMount = false;
        this.#drain();
      };
      loadForElement().then(
        () => mountInTurn(mount),
        (error: GameError) => this.#fail(error),
      );
    }
  }

  /** While a puzzle is being made, calls wait for it. A removed element makes none, so there only `ready` waits. */
  #nextOrder(): Order | undefined {
    const waits = ({ call }: Order): boolean => Boolean(call && (this.#element.isConnected || call.type === "draw"));
    return this.#report?.awaitsPuzzle ? this.#queue.find((order) => !waits(order)) : this.#queue[0];
  }

  #drain(): void {
    if (this.#isDraining) return;
    this.#isDraining = true;
    for (let order; !this.#isWaitingToMount && (order = this.#nextOrder());) {
      // A removed element is opened again only to answer a call.
      const isWanted = !order.signal?.aborted && Boolean(order.call ?? this.#open ?? this.#element.isConnected);
      try {
        // The order keeps its place while an instance opens, so that a trap there does not lose it.
        if (isWanted && !isCurrent(this.#open?.api)) {
          this.#openInstance();
        } else if (isWanted && this.#isOutOfDate()) {
          this.#send({ command: "configure" });
        } else {
          this.#queue.splice(this.#queue.indexOf(order), 1);
          if (isWanted) this.#send(order);
        }
      } catch (error) {
        if (!this.#queue.includes(order)) order.call?.reject(error as GameError);
        this.#recover(error as GameError);
      }
    }
    this.#isDraining = false;
    if (!this.#element.isConnected) this.#close();
  }

  /** The element as it is now. */
  #describe(api: Api): Configure {
    const saveKey = this.#key as SaveKey;
    const attributes = readAttributes(this.#element);
    const identify = (some: Attributes): Identity => guard(api, () => api.identify(this.#kind.tag, some));
    const identity = identify(attributes);
    const key = saveKey.locate(identity);
    this.#version1Key?.update(identity, key, identify);
    return { type: "configure", attributes, key, page: saveKey.page, today: dailySeed() };
  }

  #openInstance(): void {
    const [api, root, { tag }] = [current(), this.#root, this.#kind];
    const host: Host = {
      window,
      initial,
      version1Key: () => this.#version1Key?.value ?? null,
      translate: (key, values) => this.#words().translate(key, values),
    };
    const [focused, now] = [root.activeElement, this.#describe(api)];
    this.#jobs.switchTo([]);
    const open = (): GameInstance => new api.GameInstance(tag, root, host, this.#configured ?? now, this.#checkpoint);
    this.#open = { api, instance: guard(api, open) };
    watchHeight(root);
    copyColorScheme(root);
    if (!this.#listening) {
      this.#listening = new AbortController();
      const sendNow = (command: Command | ViewCommand): void => {
        this.#queue.push({ command });
        this.#drain();
      };
      listen(root, sendNow, this.#listening.signal);
    }
    this.#send({ command: now }, focused);
  }

  #send({ command: wanted, call }: Order, focused = this.#root.activeElement): void {
    const { api, instance } = this.#open as { api: Api; instance: GameInstance };
    const command = wanted === "configure" ? this.#describe(api) : wanted;
    // Asking for a drawing drops the translator, so if there is one, the board has been drawn since.
    if (command.type === "draw" && this.#translator) return call?.resolve(this.state);
    const report = guard(api, () => instance.send(command, this.#words().language));
    this.#checkpoint = guard(api, () => instance.checkpoint());
    if (command.type === "configure") this.#configured = command;
    this.#report = report;
    this.#isReady ||= !report.awaitsPuzzle;

    this.#key?.hold(report.heldKey);
    settleFocus(this.#root, focused, report.focus);
    this.#jobs.switchTo(report.jobs);
    this.#awaitMidnight();
    if (report.wrote) announceWrite(report.key, this);
    if (report.copies) void this.#copy(report.elementState.record);
    this.#calls.update(report, call);
    for (const warning of report.warnings) console.warn(`<${this.#kind.tag}> ${warning}`);
    for (const event of report.events) {
      const { type, ...detail } = event;
      if (event.type === "gameerror" && event.code.startsWith("bad-"))
        console.warn(`<${this.#kind.tag}> ${event.message}`);
      this.#dispatch(type, detail);
    }
    if (this.#isReady) this.#tellIfChanged(JSON.stringify(stateOf(report)));
  }

  #tellIfChanged(state: string): void {
    if (state === this.#told) return;
    this.#told = state;
    this.#dispatch("gamechange", {});
  }

  #awaitMidnight(): void {
    clearTimeout(this.#midnight);
    // Any command looks at the date first. If the timer is early, this one's report sets it again.
    const look = (): void => this.#enqueue({ command: { type: "refresh" } });
    if (this.#report?.elementState.day) this.#midnight = setTimeout(look, untilMidnight());
  }

  /** A page may have no clipboard, or refuse it. The review then offers a field to select from. */
  async #copy(text: string): Promise<void> {
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      isCopied = false;
    }
    this.#enqueue({ command: { type: "copied", isCopied } });
  }

  #dispatch(type: string, detail: object): void {
    const options = { bubbles: true, composed: true, detail: { ...detail, state: this.state } };
    this.#element.dispatchEvent(new CustomEvent(type, options));
  }

  /** Lets go of everything that would keep a removed element alive. */
  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    this.#jobs.switchTo([]);
    this.#calls.rejectAll(() => gameError("unavailable", "the element was removed before the search finished"));
    this.#key?.hold(null);
    this.#version1Key?.release();
    clearTimeout(this.#midnight);
    unwatch(this);
    if (open && isCurrent(open.api)) open.instance.free();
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
    message.textContent = this.#words().translate(isBelowFloor() ? "failure.old" : "failure", { cause: error.message });
    this.#root.replaceChildren(document.createElement("slot"), message);
    for (const { call } of this.#queue.splice(0)) call?.reject(error);
    this.#dispatch("gameerror", { code: error.code, message: error.message });
  }
}
