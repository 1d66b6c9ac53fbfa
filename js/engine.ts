/** The rules and the opponents without a DOM, for Node and browsers. */

import { dailySeed } from "./daily.js";
import { gameError } from "./errors.js";
import type { Difficulty, Puzzle } from "./puzzle-types.js";
import { type Textual, toText } from "./text.js";
import { think } from "./thinking/think.js";
import type { EngineState, Finding, GameName, Hint, Size, Strategy } from "./types.js";
import type { Match, Question } from "./wasm/api.js";
import { current, guard, load } from "./wasm/runtime.js";

export type * from "./puzzle-types.js";
export type * from "./types.js";

export interface GameOptions {
  /** As the `size` attribute. The default is 3. */
  size?: string | number | Size;
  /** Moves to start from. */
  position?: string | readonly string[];
}

export interface ChooseOptions {
  /** The default is `"calm"` or `"medium"`. */
  strategy?: Strategy | "ladder";
  /** The level of `"ladder"`, from 1 to 10. The default is 3, and so is `"auto"`. */
  level?: number | "auto";
  /** An integer that makes the choice repeat. The default is random. */
  seed?: number;
  signal?: AbortSignal;
}

export interface PuzzleOptions {
  /** As the `size` attribute. The default is 3. */
  size?: string | number | Size;
  /** The default is `"medium"`. */
  difficulty?: Difficulty;
  /** An integer that makes the puzzle repeat, or `"daily"` for that of the local date. The default is random. */
  seed?: number | "daily";
  signal?: AbortSignal;
}

export interface SearchOptions {
  /** The most milliseconds to spend. */
  time?: number;
  signal?: AbortSignal;
}

export interface Game {
  readonly state: EngineState;
  /** Makes one move for the player on turn, or throws a `GameError` and changes nothing. */
  play(move: string): EngineState;
  /** Takes back one move. It stops at `position`. */
  undo(): EngineState;
  /** What an opponent would play. It does not play it. */
  choose(options?: ChooseOptions): Promise<string>;
  /** The best move that can be found in `time`, by default 1000. */
  hint(options?: SearchOptions): Promise<Hint>;
  /** What can be proven of every legal move in `time`, by default 5000. */
  analyze(options?: SearchOptions): Promise<Finding[]>;
}

/** An option as text. One that is absent or blank, as from an empty form field, means the default. */
function optional(value: Textual | null | undefined): string | undefined {
  const text = value === undefined || value === null ? "" : toText(value);
  return text.trim() === "" ? undefined : text;
}

function seedOrRandom(seed: Textual | undefined): string {
  return optional(seed) ?? String(Math.floor(Math.random() * 2 ** 32));
}

function replay(match: Match, next?: string): EngineState {
  const api = current();
  return guard(api, () => api.replay(match, next) as EngineState);
}

function timeOr(fallback: number, time: number | undefined): number {
  if (optional(time) === undefined) return fallback;
  if (typeof time === "number" && time >= 0) return time;
  throw gameError("bad-setting", `time="${String(time)}" is not a time: use milliseconds, such as 1000`);
}

export async function createGame(game: GameName, options?: GameOptions): Promise<Game> {
  await load();
  let state = replay({ game, size: optional(options?.size), position: optional(options?.position) });
  const start = state.moves.length;
  const match = (moves = state.moves): Match => ({ game, size: toText(state.size), position: toText(moves) });
  const ask = (task: Question["task"], fallback: number, { time, signal }: SearchOptions): Promise<Finding[]> =>
    think({ ...match(), task, seed: "0" }, timeOr(fallback, time), signal);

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
    async choose(options) {
      const { strategy, level, seed, signal } = options ?? {};
      const choice = { strategy: optional(strategy), level: optional(level), seed: seedOrRandom(seed) };
      const [found] = await think({ ...match(), task: "choose", ...choice }, Infinity, signal);
      return (found as Finding).move;
    },
    async hint(options) {
      return (await ask("hint", 1000, options ?? {}))[0] as Hint;
    },
    async analyze(options) {
      return state.over ? [] : ask("analyze", 5000, options ?? {});
    },
  };
}

/** Makes a proven puzzle: the first that an element makes from the same size, difficulty and seed. */
export async function createPuzzle(game: GameName, options?: PuzzleOptions): Promise<Puzzle> {
  const { size, difficulty, seed, signal } = options ?? {};
  const given = seedOrRandom(seed);
  const question: Question = {
    game,
    task: "puzzle",
    size: optional(size),
    difficulty: optional(difficulty),
    seed: given.normalize("NFKC").trim().toLowerCase() === "daily" ? String(dailySeed()) : given,
  };
  await load();
  const [puzzle]: unknown[] = await think(question, Infinity, signal);
  return puzzle as Puzzle;
}
