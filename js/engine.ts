/** The rules and the opponents without a DOM, for Node and browsers. */

import { dailySeed } from "./daily.js";
import { type OptionNames, checkOptions, isWord, optional, refuseExtraArguments, timeOr } from "./engine/options.js";
import { gameError } from "./errors.js";
import type { Difficulty, Idea, Puzzle } from "./puzzle-types.js";
import { type Textual, toText } from "./text.js";
import { think } from "./thinking/think.js";
import type { EngineState, Finding, GameName, Hint, Size, Strategy } from "./types.js";
import type { Match, Question } from "./wasm/api.js";
import { current, guard, load } from "./wasm/runtime.js";

export { type PictureOptions, toSVG } from "./engine/picture.js";
export { type ReadOptions, readMatch } from "./engine/read-match.js";
export type * from "./puzzle-types.js";
export type * from "./types.js";

export interface GameOptions {
  /** As the `size` attribute. The default is 3, or that of a drawing in `setup`. */
  size?: string | number | Size;
  /** A position with no history, as the `setup` attribute. */
  setup?: string | readonly string[] | null;
  /** Moves to start from, which are made after the `setup`. */
  position?: string | readonly string[];
}

export interface ChooseOptions {
  /** The default is `"calm"` or `"medium"`; with a `level`, it is `"ladder"`. */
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
  /** The ideas that the puzzle may show. The default is all those of its board and difficulty. */
  idea?: Idea | readonly Idea[];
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
  /** What can be proven, or else estimated, of every legal move in `time`, by default 5000. */
  analyze(options?: SearchOptions): Promise<Finding[]>;
}

const GAME_OPTIONS: OptionNames<GameOptions> = { size: true, setup: true, position: true };
const CHOOSE_OPTIONS: OptionNames<ChooseOptions> = { strategy: true, level: true, seed: true, signal: true };
const PUZZLE_OPTIONS: OptionNames<PuzzleOptions> = {
  size: true,
  difficulty: true,
  idea: true,
  seed: true,
  signal: true,
};
const SEARCH_OPTIONS: OptionNames<SearchOptions> = { time: true, signal: true };

/** A move or a hint goes ahead of an analysis, which may have no end. */
function search(question: Question, time: number, signal: AbortSignal | undefined): Promise<Finding[]> {
  const urgency = question.task === "analyze" ? "awaited" : "reply";
  return think({ question, time, priority: () => ({ urgency, place: 0 }), signal });
}

function seedOrRandom(seed: Textual | undefined): string {
  return optional(seed) ?? String(Math.floor(Math.random() * 2 ** 32));
}

function replay(match: Match, next?: string): EngineState {
  const api = current();
  return guard(api, () => api.replay(match, next) as EngineState);
}

/** A `level` by itself means the ladder. Rust refuses any level in tic-tac-toe, which has no ladder. */
function strategyFor(game: GameName, strategy: string | undefined, level: string | undefined): string | undefined {
  if (level === undefined || game !== "dots-and-boxes") return strategy;
  if (strategy === undefined) return "ladder";
  if (isWord(strategy, "ladder") || isWord(level, "auto")) return strategy;
  throw gameError(
    "bad-setting",
    'level has no effect with this strategy: use strategy="ladder", or leave one of them out',
  );
}

export async function createGame(game: GameName, ...given: [options?: GameOptions]): Promise<Game> {
  const { size, setup, position } = checkOptions("createGame(game, options)", GAME_OPTIONS, given);
  await load();
  let state = replay({ game, size: optional(size), setup: optional(setup), position: optional(position) });
  const start = state.moves.length;
  const match = (moves = state.moves): Match => ({
    game,
    size: toText(state.size),
    setup: state.setup,
    position: toText(moves),
  });
  const ask = (task: Question["task"], time: number, signal: AbortSignal | undefined): Promise<Finding[]> =>
    search({ ...match(), task, seed: "0" }, time, signal);

  return {
    get state() {
      return structuredClone(state);
    },
    play(move, ...extra: unknown[]) {
      refuseExtraArguments("play(move)", extra);
      state = replay(match(), optional(move) ?? "");
      return structuredClone(state);
    },
    undo(...extra: unknown[]) {
      refuseExtraArguments("undo()", extra);
      if (state.moves.length === start) throw gameError("unavailable", "there is no move to undo");
      state = replay(match(state.moves.slice(0, -1)));
      return structuredClone(state);
    },
    async choose(...given) {
      const options = checkOptions("choose(options)", CHOOSE_OPTIONS, given);
      const level = optional(options.level);
      const strategy = strategyFor(state.game, optional(options.strategy), level);
      const choice = { strategy, level, seed: seedOrRandom(options.seed) };
      const [found] = await search({ ...match(), task: "choose", ...choice }, Infinity, options.signal);
      return (found as Finding).move;
    },
    async hint(...given) {
      const { time, signal } = checkOptions("hint(options)", SEARCH_OPTIONS, given);
      return (await ask("hint", timeOr(1000, time), signal))[0] as Hint;
    },
    async analyze(...given) {
      const { time, signal } = checkOptions("analyze(options)", SEARCH_OPTIONS, given);
      const limit = timeOr(5000, time);
      return state.over ? [] : ask("analyze", limit, signal);
    },
  };
}

/** Makes a proven puzzle: the first that an element makes from the same size, difficulty, idea and seed. */
export async function createPuzzle(game: GameName, ...given: [options?: PuzzleOptions]): Promise<Puzzle> {
  const options = checkOptions("createPuzzle(game, options)", PUZZLE_OPTIONS, given);
  const { size, difficulty, idea, seed, signal } = options;
  const seedText = seedOrRandom(seed);
  const question: Question = {
    game,
    task: "puzzle",
    size: optional(size),
    difficulty: optional(difficulty),
    idea: optional(idea),
    seed: isWord(seedText, "daily") ? String(dailySeed()) : seedText,
  };
  await load();
  const [puzzle]: unknown[] = await search(question, Infinity, signal);
  return puzzle as Puzzle;
}
