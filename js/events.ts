/**
 * The table of events. The types of listeners, the manifest and the messages of `embed.html` are derived from it.
 *
 * It is apart from `types.ts`, which must compile without the DOM's types.
 */

import type { ErrorCode, Finding, Hint, Player, Scores, State, Strategy, Verdict } from "./types.js";

export interface GameEventMap<OwnStrategy extends Strategy = Strategy> {
  /** The board is playable. */
  gameready: CustomEvent<{ state: State<OwnStrategy>; restored: boolean }>;
  /** A fresh match has begun. */
  gamestart: CustomEvent<{ state: State<OwnStrategy> }>;
  /** One move was made. */
  gamemove: CustomEvent<{
    state: State<OwnStrategy>;
    move: string;
    player: Player;
    boxes: string[];
    source: "user" | "computer" | "api";
  }>;
  /** Moves were taken back. */
  gameundo: CustomEvent<{ state: State<OwnStrategy>; moves: string[] }>;
  /** The match has ended. */
  gameover: CustomEvent<{
    state: State<OwnStrategy>;
    winner: Player | null;
    scores: Scores;
    assisted: boolean;
    counted: boolean;
  }>;
  /** A move in an exercise has been judged. */
  gameverdict: CustomEvent<{ state: State<OwnStrategy>; verdict: Verdict; move: string; assisted: boolean }>;
  /** The review has opened, closed or gone to another move. */
  gamestep: CustomEvent<{ state: State<OwnStrategy>; step: number | null }>;
  /** The values on show have changed. */
  gamevalues: CustomEvent<{ state: State<OwnStrategy>; values: Finding[] | null }>;
  /** A hint is on show. */
  gamehint: CustomEvent<{ state: State<OwnStrategy>; hint: Hint }>;
  /** Something in `state` has changed, for whatever reason. */
  gamechange: CustomEvent<{ state: State<OwnStrategy> }>;
  /** An attribute, the storage or WebAssembly has failed. */
  gameerror: CustomEvent<{ state: State<OwnStrategy> | null; code: ErrorCode; message: string }>;
}

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

type EventMap<OwnStrategy extends Strategy> = Omit<HTMLElementEventMap, keyof GameEventMap> & GameEventMap<OwnStrategy>;

/** A listener's `this` is the element. The second overload serves a union of the two elements, which the first cannot. */
export interface GameEventTarget<OwnStrategy extends Strategy> extends HTMLElement {
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: EventMap<OwnStrategy>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: EventMap<OwnStrategy>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}
