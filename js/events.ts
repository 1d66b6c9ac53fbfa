/** The elements' events. They are apart from `types.ts`, which must compile without the DOM's types. */

import type { ErrorCode, ExactState, Player, Scores, Strategy, Verdict } from "./types.js";

export interface GameEventMap<OwnStrategy extends Strategy = Strategy> {
  gameready: CustomEvent<{ state: ExactState<OwnStrategy>; restored: boolean }>;
  gamestart: CustomEvent<{ state: ExactState<OwnStrategy> }>;
  gamemove: CustomEvent<{
    state: ExactState<OwnStrategy>;
    move: string;
    player: Player;
    boxes: string[];
    source: "user" | "computer" | "api";
  }>;
  gameundo: CustomEvent<{ state: ExactState<OwnStrategy>; moves: string[] }>;
  gameover: CustomEvent<{
    state: ExactState<OwnStrategy>;
    winner: Player | null;
    scores: Scores;
    assisted: boolean;
    counted: boolean;
  }>;
  gameverdict: CustomEvent<{ state: ExactState<OwnStrategy>; verdict: Verdict; move: string }>;
  gamestep: CustomEvent<{ state: ExactState<OwnStrategy>; step: number | null }>;
  gameerror: CustomEvent<{ state: ExactState<OwnStrategy> | null; code: ErrorCode; message: string }>;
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
