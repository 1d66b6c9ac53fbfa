/** The exports of `src/web/`. A script has those for elements or those for the engine. */

import type { Refusal } from "../errors.js";
import type { EngineState, Finding, GameName, Hint, ReviewedMove, State } from "../types.js";

export interface Match {
  game: GameName;
  size?: string | undefined;
  position?: string | undefined;
}

export interface Question extends Match {
  /** The one finding of `"puzzle"` is a `Puzzle`. */
  task: "choose" | "hint" | "settle" | "analyze" | "defend" | "puzzle";
  strategy?: string | null | undefined;
  level?: string | null | undefined;
  difficulty?: string | null | undefined;
  seed: string;
}

export interface Job extends Question {
  ticket: number;
  /** The most milliseconds to search for, if the search does not end by itself. */
  time: number | null;
  /** The least milliseconds before the answer. */
  delay: number;
  /** Milliseconds to wait before starting. */
  grace: number;
}

export interface Report {
  state: State;
  /** `null` stands for an event that is only for the player. */
  events: ({ type: string; code?: string; message?: string } | null)[];
  refusal: Refusal | null;
  /** A selector for the control that should have the focus. */
  focus: string | null;
  job: Job | null;
  /** All that a new `Board` needs to carry on. */
  memo: object;
  /** Whether the save was written or removed. */
  wrote: boolean;
  hint: Hint | null;
  awaitsHint: boolean;
  review: ReviewedMove[] | null;
  awaitsReview: boolean;
}

export interface Host {
  window: Window;
  storageKey(): string;
  translate(key: string, values: Record<string, string>): string;
  language(): string;
}

export type Attributes = Record<string, string | null>;

export interface Board {
  send(command: string, value: unknown): Report;
  free(): void;
}

export interface Search {
  step(): boolean;
  findings(): Finding[];
  free(): void;
}

export interface Api {
  reportPanics(): void;
  Search: new (question: Question) => Search;
  Board: new (tag: string, root: ShadowRoot, host: Host, attributes: Attributes, memo?: object) => Board;
  identify(tag: string, attributes: Attributes): { key: string | null; signature: string };
  replay(match: Match, next?: string): EngineState;
}
