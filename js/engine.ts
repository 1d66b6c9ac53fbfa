/** The rules and the opponents without a DOM, for Node and browsers. */

import { gameError } from "./errors.js";
import { type Textual, toText } from "./text.js";
import { think } from "./thinking/think.js";
import type { ExactEngineState, Finding, GameName, Hint, Size, Strategy } from "./types.js";
import type { Match, Question } from "./wasm/api.js";
import { current, guard, load } from "./wasm/runtime.js";

export type * from "./types.js";

export interface GameOptions {
  /** As the `size` attribute. The default is 3. */
  size?: string | number | Size;
  /** Moves to start from. */
  position?: string | readonly string[];
}

export interface ChooseOptions {
  /** The default is `"calm"` or `"medium"`. */
  strategy?: Strategy;
  /** An integer that makes the choice repeat. The default is random. */
  seed?: number;
  signal?: AbortSignal;
}

export interface SearchOptions {
  /** The most milliseconds to spend. */
  time?: number;
  signal?: AbortSignal;
}

export interface Game {
  readonly state: ExactEngineState;
  /** Makes one move for the player on turn, or throws a `GameError` and changes nothing. */
  play(move: string): ExactEngineState;
  /** Takes back one move. It stops at `position`. */
  undo(): ExactEngineState;
  /** What an opponent would play. It does not play it. */
  choose(options?: ChooseOptions): Promise<string>;
  /** The best move that can be found in `time`, by default 1000. */
  hint(options?: SearchOptions): Promise<Hint>;
  /** What can be proven of every legal move in `time`, by default 5000. */
  analyze(options?: SearchOptions): Promise<Finding[]>;
}

function optional(value: Textual | null | undefined): string | undefined {
  return value === undefined || value === null ? undefined : toText(value);
}

function replay(match: Match, next?: string): ExactEngineState {
  const api = current();
  return guard(api, () => api.replay(match, next) as ExactEngineState);
}

function checked(time: unknown): number {
  if (typeof time === "number" && time >= 0) return time;
  throw gameError("bad-setting", `time="${String(time)}" is not a time: use milliseconds, such as 1000`);
}

export async function createGame(game: GameName, options: GameOptions = {}): Promise<Game> {
  await load();
  let state = replay({ game, size: optional(options.size), position: optional(options.position) });
  const start = state.moves.length;
  const match = (moves = state.moves): Match => ({ game, size: toText(state.size), position: toText(moves) });
  const ask = (task: Question["task"], time: number, { strategy, seed, signal }: ChooseOptions): Promise<Finding[]> =>
    think({ ...match(), task, strategy: optional(strategy), seed: optional(seed) ?? "0" }, checked(time), signal);

  return {
    get state() {
      return structuredClone(state);
    },
    play(move) {
      state = replay(match(), optional(move) ?? "");
      return structuredClone(state);
    },
    undo() {
      if (state.moves.length === start) throw gameError("unavailable", "there is no move to undo");
      state = replay(match(state.moves.slice(0, -1)));
      return structuredClone(state);
    },
    async choose(choice = {}) {
      const [found] = await ask("choose", Infinity, {
        ...choice,
        seed: choice.seed ?? Math.floor(Math.random() * 2 ** 32),
      });
      return (found as Finding).move;
    },
    async hint({ time = 1000, signal } = {}) {
      return (await ask("hint", time, { signal }))[0] as Hint;
    },
    async analyze({ time = 5000, signal } = {}) {
      return state.over ? [] : ask("analyze", time, { signal });
    },
  };
}
