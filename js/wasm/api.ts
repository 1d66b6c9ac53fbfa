/** The exports of `src/web/`. A script has those for elements or those for the engine. */

import type { Finding, FoundMatch } from "../types.js";
import type { Command, Identity, MatchState, Report, SearchRequest, ViewCommand } from "./protocol.js";

/** Rust gives whatever is left out its default. */
export type Question = { [Name in keyof SearchRequest]?: SearchRequest[Name] | undefined };

export type Match = Pick<Question, "game" | "size" | "setup" | "position">;

export type Attributes = Configure["attributes"];

export type Configure = Extract<Command, { type: "configure" }>;

export interface Host {
  window: Window;
  version1Key(): string | null;
  translate(key: string, values: Record<string, string>): string;
  initial(name: string): string;
}

export interface GameInstance {
  send(command: Command | ViewCommand, language: string): Report;
  checkpoint(): Uint8Array;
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
  GameInstance: new (
    tag: string,
    root: ShadowRoot,
    host: Host,
    configure: Configure,
    checkpoint: Uint8Array | undefined,
  ) => GameInstance;
  identify(tag: string, attributes: Attributes): Identity;
  picture(options: Record<string, string | undefined>): string;
  importText(text: string, known: Partial<Record<"game" | "size", string>>): FoundMatch;
  importFields(fields: Partial<Record<keyof Match | "moves", string>>): FoundMatch;
  replay(match: Match, next?: string): MatchState;
}
