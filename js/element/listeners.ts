/** Turns what a visitor does in the shadow DOM into commands. */

import type { Action, Command, ViewCommand } from "../wasm/protocol.js";
import { Revealer } from "./reveal.js";
import { ignoreStrayTaps } from "./taps.js";

const BOARD_KEYS = /^(Arrow|Home$|End$)/;
const SLIDER_KEYS = /^(Arrow|Home$|End$|Page)/;

type Send = (command: Command | ViewCommand) => void;
type Listen = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type] & { target: HTMLElement }) => void,
) => void;

/** Rust wrote `action` into the DOM, from the same list. */
function press(action: string, value = ""): Command {
  return { type: "press", action: action as Action, value };
}

/** Whether the browser itself acts on this key in this control. */
function isNative(control: HTMLElement, key: string): boolean {
  const { type } = control as HTMLInputElement;
  if (type === "range") return SLIDER_KEYS.test(key);
  if (type === "radio") return key === " " || key.startsWith("Arrow");
  return key === " " || (key === "Enter" && type === "button");
}

/** Whether an input method has the key. Safari ends a composition before its last key, which then has only the code 229. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** What a key asks of the game, if anything. */
function commandOf(event: KeyboardEvent, target: HTMLElement): Command | ViewCommand | undefined {
  const { key, shiftKey } = event;
  if (target.dataset.move !== undefined && BOARD_KEYS.test(key)) return { type: "key", key, isShifted: shiftKey };
  const escape = target.closest<HTMLElement>("[data-escape]")?.dataset.escape;
  return key === "Escape" && escape && !isComposing(event) ? press(escape) : undefined;
}

function listenToKeys(on: Listen, send: Send): void {
  /**
   * Keys that were handled going down, so that the page does not hear them come up either. They go by `code`, because
   * Shift or an input method can change `key` in between.
   */
  const held = new Set<string>();
  on("keydown", (event) => {
    const { key, code, target } = event;
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const command = isPlain ? commandOf(event, target) : undefined;
    // In a text field a modified key edits too, as Alt+Right goes to the next word on a Mac.
    const isTyped = target.matches("input[type=text], textarea") && (key !== "Tab" || isComposing(event));
    held.delete(code);
    if (!command && !isTyped && !(isPlain && isNative(target, key))) return;
    held.add(code);
    event.stopPropagation();
    if (command) {
      event.preventDefault();
      send(command);
    }
  });
  for (const type of ["keypress", "keyup"] as const) {
    on(type, (event) => {
      if (held.has(event.code)) event.stopPropagation();
      if (type === "keyup") held.delete(event.code);
    });
  }
}

function listenToClicks(on: Listen, send: Send, isStray: (click: Event) => boolean): void {
  on("click", (event) => {
    if (isStray(event)) return;
    const button = event.target.closest("button");
    const { move, action } = button?.dataset ?? {};
    if (move) send({ type: "click", move });
    if (action && !button?.hasAttribute("aria-disabled")) send(press(action, button?.value));
  });
}

/** Call it once the board has replaced the fallback content, whose events also pass through the root. */
export function listen(root: ShadowRoot, send: Send, signal: AbortSignal): void {
  const on: Listen = (type, listener) => root.addEventListener(type, listener as EventListener, { signal });
  const revealer = new Revealer(root, signal);
  const act: Send = (command) => revealer.run(() => send(command));
  listenToKeys(on, act);
  listenToClicks(on, act, ignoreStrayTaps(root, signal));
  on("focusin", ({ target }) => {
    if (target.dataset.move && target.tabIndex < 0) send({ type: "focus", move: target.dataset.move });
    revealer.showFocus();
  });
  on("input", (event) => {
    // It would cross the shadow boundary, and a form around the element would take it for one of its own.
    event.stopPropagation();
    const { name, value } = event.target as HTMLInputElement;
    send({ type: "change", name, value });
  });
}
