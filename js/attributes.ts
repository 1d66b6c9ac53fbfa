/**
 * The table of attributes. The properties, their types, the manifest, the parameters of `embed.html` and the builder's
 * fields are all derived from it. The comment on a row is what an editor shows for that attribute.
 *
 * Rust checks each value and gives it its effect.
 */

import type { GameName } from "./game-name.js";

export interface AttributeRow {
  /** How the property reads and writes the text. A `list` is words with spaces between them. */
  kind: "text" | "flag" | "choice" | "integer" | "list" | "names" | "size";
  /** The name of the property, where it is not the attribute's. */
  property?: string;
  /** Every `choice`, the words that an `integer` also takes, the known words of a `list`, or each square `size`. */
  values?: readonly string[];
  minimum?: number;
  maximum?: number;
  /** The text that is in effect without the attribute. */
  default?: string;
  /** Whether a change starts a new match, and so makes a different save. */
  isGameAttribute?: true;
  /** What differs between the games. */
  games?: Record<GameName, Pick<AttributeRow, "values" | "default">>;
}

const SIZES = {
  "dots-and-boxes": { values: ["2", "3", "4", "5", "6", "7"] },
  "tic-tac-toe": { values: ["3", "4", "5"] },
} as const;

const STRATEGIES = {
  "dots-and-boxes": { values: ["casual", "calm", "crafty", "expert", "ladder"] },
  "tic-tac-toe": { values: ["easy", "medium", "unbeatable"] },
} as const;

export const ATTRIBUTES = {
  /** Boxes or squares a side; in dots and boxes also columns by rows, such as `4x5`. */
  size: { kind: "size", default: "3", isGameAttribute: true, games: SIZES },
  /** How the computer plays. */
  strategy: {
    kind: "choice",
    isGameAttribute: true,
    games: {
      "dots-and-boxes": { ...STRATEGIES["dots-and-boxes"], default: "calm" },
      "tic-tac-toe": { ...STRATEGIES["tic-tac-toe"], default: "medium" },
    },
  },
  /** On the ladder of dots and boxes: 1 to 10, or `auto` to follow the player's results. It implies the ladder. */
  level: { kind: "integer", values: ["auto"], minimum: 1, maximum: 10, default: "auto", isGameAttribute: true },
  /** Who opens; with `position`, who moves next in it. `alternate` also makes two players take turns to open. */
  first: { kind: "choice", values: ["human", "computer", "alternate"], default: "human", isGameAttribute: true },
  /** Who the visitor plays against. */
  opponent: { kind: "choice", values: ["computer", "human"], default: "computer", isGameAttribute: true },
  /** A position with no history to start from, such as `a1=x b2=o turn=o`, or a drawing in plain text. */
  setup: { kind: "text", isGameAttribute: true },
  /** Moves to start from. */
  position: { kind: "list", isGameAttribute: true },
  /** Makes an exercise: the result to reach from `position`. */
  goal: { kind: "choice", values: ["win", "draw"], isGameAttribute: true },
  /** Makes its own positions and goals, of this difficulty. */
  puzzle: { kind: "choice", values: ["easy", "medium", "hard"], isGameAttribute: true },
  /** With `puzzle`, what each puzzle is about: one or more ideas, such as `fork` or `decline-two decline-four`. */
  idea: {
    kind: "list",
    isGameAttribute: true,
    games: {
      "dots-and-boxes": {
        values: [
          "take-all",
          "decline-two",
          "decline-four",
          "last-safe-line",
          "shortest-chain",
          "middle-cut",
          "loop-first",
          "sacrifice",
        ],
      },
      "tic-tac-toe": { values: ["win", "block", "fork", "stop-fork", "threats", "stop-threats"] },
    },
  },
  /** A match to open, as `state.record` gives it. It wins over the other game attributes. */
  record: { kind: "text", isGameAttribute: true },
  /** Makes an analysis board: the visitor moves for both sides, and sees the value of every move. */
  analysis: { kind: "flag", isGameAttribute: true },
  /** Up to two names, with a comma between them. */
  names: { kind: "names" },
  /** Which of two players plays on this device. */
  seat: { kind: "choice", values: ["first", "second"] },
  /** Places to highlight, and `place=text` for a label. */
  marks: { kind: "list" },
  /** Makes a diagram: no input, no computer and no saving. */
  readonly: { kind: "flag", property: "readOnly" },
  /** Shows letters and numbers round the board. */
  coordinates: { kind: "flag" },
  /** Which controls show: `all`, `none`, or their names, such as `new undo hint`. */
  controls: {
    kind: "list",
    values: ["settings", "new", "undo", "hint", "review", "analysis", "tally", "storage", "help", "resign"],
    default: "all",
  },
  /** The sizes that Settings offers, such as `2 3 4` or `3 4x5`. */
  sizes: { kind: "list", games: SIZES },
  /** The strategies that Settings offers, with spaces between them. */
  strategies: { kind: "list", games: STRATEGIES },
  /** Where the match is saved. */
  storage: { kind: "choice", values: ["local", "session", "none"], default: "local" },
  /** The name of the save, the same on every page of the site. A new one opens that save. */
  "storage-key": { kind: "text", property: "storageKey" },
  /** An integer that makes the computer's choices and the puzzles repeat, within one release; or `daily`. */
  seed: { kind: "integer", values: ["daily"] },
  /** The least milliseconds before each computer move. */
  delay: { kind: "integer", minimum: 0, maximum: 60_000, default: "400" },
  /** The accessible name. */
  label: { kind: "text" },
} as const satisfies Record<string, AttributeRow>;

export type AttributeName = keyof typeof ATTRIBUTES;

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

/** The words in the `values` of an attribute's row, for one game or for both. */
export type WordOf<Name extends AttributeName, Game extends GameName = GameName> = (typeof ATTRIBUTES)[Name] extends
  { values: readonly (infer Word)[] } | { games: Record<Game, { values: readonly (infer Word)[] }> }
  ? Word
  : never;

/** An attribute's row as it applies to one game. */
export function rowOf(name: AttributeName, game: GameName): AttributeRow & { property: string } {
  const row: AttributeRow = ATTRIBUTES[name];
  return { property: name, ...row, ...row.games?.[game] };
}
