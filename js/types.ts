/** The data that pages get from the elements and the engine. All of it is plain JSON. */

import type { WordOf } from "./attributes.js";
import type { GameName } from "./game-name.js";

export type { GameName };
export type DotsAndBoxesStrategy = WordOf<"strategy", "dots-and-boxes">;
export type TicTacToeStrategy = WordOf<"strategy", "tic-tac-toe">;
export type Strategy = DotsAndBoxesStrategy | TicTacToeStrategy;
export type Opponent = WordOf<"opponent">;
export type First = WordOf<"first">;
export type Seat = WordOf<"seat">;

/** How an exercise stands. `"unproven"`: no proof came in time. */
export type Verdict = "open" | "on-track" | "missed" | "solved" | "unproven";
export type StorageArea = WordOf<"storage">;

/** `"first"` and `"second"` with two players, in a diagram and in the engine. */
export type Player = "human" | "computer" | "first" | "second";
export type Scores = Partial<Record<Player, number>>;
export type Outcome = "win" | "draw" | "loss";

export interface Size {
  columns: number;
  rows: number;
}

/** What the state of an element and of the engine share. */
interface MatchFields {
  game: GameName;
  size: Size;
  /** In opening order. */
  players: [Player, Player];
  /** The position that the match began from, in its one-line form, or `null` for the empty board. */
  setup: string | null;
  /** Including those of `position`. The `setup` has none. */
  moves: string[];
  legalMoves: string[];
  /** `null` once the match is over. */
  turn: Player | null;
  over: boolean;
  /** `null` until the end, and in a draw. */
  winner: Player | null;
  /** Boxes; in tic-tac-toe, 1 for the winner. */
  scores: Scores;
  /** Who has each line, box or square, by its name. A free one is left out, and a line of the `setup` is `null`. */
  owners: Record<string, Player | null>;
}

/** What `readMatch` finds in a text. */
export interface FoundMatch {
  game: GameName;
  size: Size;
  /** In its one-line form, or `null` for the empty board. */
  setup: string | null;
  /** Every move made from the `setup`. */
  moves: string[];
  /** The same match as a record, which `load()` opens. */
  record: string;
}

/** What the Settings panel holds, which the next match will use. */
export interface Settings<OwnStrategy extends Strategy = Strategy> {
  size: Size;
  strategy: OwnStrategy;
  level: number | "auto";
  first: First;
  opponent: Opponent;
  /** The names that two players have typed. */
  names: [string | null, string | null];
}

/** What `configure()` takes. Whatever is left out stays as it is. A value may be text, as from a form's field. */
export interface SettingsChange<OwnStrategy extends Strategy = Strategy> {
  size?: Size | number | string | undefined;
  strategy?: OwnStrategy | undefined;
  level?: number | string | undefined;
  first?: First | undefined;
  opponent?: Opponent | undefined;
  /** Both players' names. `null` is no name. */
  names?: string | readonly (string | null)[] | undefined;
}

/** What `perform()` takes: a button of the card that has no method of its own. */
export type Action =
  | "dismiss-hint"
  | "try-again"
  | "restart"
  | "refute"
  | "give-up"
  | "play-answer"
  | "open-review"
  | "play-on"
  | "retry-mistake"
  | "show-values"
  | "hide-values"
  | "show-chains"
  | "hide-chains"
  | "retry-save"
  | "discard-save";

/** What the card would say, in the element's language, whatever `controls` hides. */
export interface Sentences {
  /** Whose turn it is, or the result. */
  status: string;
  hint: string | null;
  /** What an exercise asks for, and how it stands. */
  goal: string | null;
  /** What an open review says of the match. */
  summary: string | null;
  /** What a review says of the move on show. */
  verdict: string | null;
}

interface ElementFields<OwnStrategy extends Strategy> extends MatchFields {
  strategy: OwnStrategy;
  opponent: Opponent;
  /** The ladder's level in this match, or `null` for another strategy. */
  level: number | null;
  tally: Scores & { draws: number };
  /** `null` for a player who has no name. */
  names: Partial<Record<Player, string | null>>;
  resigned: Player | null;
  /** The match as one line of text, which `load()` opens. */
  record: string;
  /** `null` without a goal. */
  verdict: Verdict | null;
  /** How many moves an open review shows. */
  step: number | null;
  /** Whether a hint, an undo, another try or a shown answer has helped in this match or exercise. */
  assisted: boolean;
  /** In a side line, the record of the match that was left. */
  original: string | null;
  /** The date of a daily puzzle, such as `2027-03-04`. */
  day: string | null;
  settings: Settings<OwnStrategy>;
  /** While values are on show, what is known of each legal move there, for the player to move. */
  values: Finding[] | null;
  /** Whether someone has chosen settings that wait for the next match. */
  pending: boolean;
  /** Whether `undo()` would work. */
  canUndo: boolean;
  /** The hint on show. */
  hint: Hint | null;
  /** What `perform()` can do now. */
  actions: Action[];
  text: Sentences;
}

type Versus = Record<"human" | "computer", number>;
type TwoPlayers = Record<"first" | "second", number>;
type Progress = { over: false; turn: Player } | { over: true; turn: null };
type Sides =
  | { opponent: "computer"; scores: Versus; tally: Versus; names: Record<keyof Versus, string | null> }
  | { opponent: "human"; scores: TwoPlayers; tally: TwoPlayers; names: Record<Seat, string | null> };

/** An element's `state`. Testing `opponent` narrows `scores`, `tally` and `names`, and testing `over` narrows `turn`. */
export type State<OwnStrategy extends Strategy = Strategy> = ElementFields<OwnStrategy> & Progress & Sides;

/** The `state` of a game in the engine. Testing `over` narrows `turn`. */
export type EngineState = MatchFields & { scores: TwoPlayers } & Progress;

/** What is proven of a move for its player, with best play after it. `null` is unproven; only `chance` is a guess. */
export interface Finding {
  move: string;
  outcome: Outcome | null;
  /** The final difference in score. */
  margin: number | null;
  /** An estimate from 0.01 to 0.99 that the move wins. It is `null` where `outcome` is proven, or too early to tell. */
  chance: number | null;
}

export type Reason =
  | "wins"
  | "blocks"
  | "fork"
  | "stops-fork"
  | "threat"
  | "quiet"
  | "takes-box"
  | "safe"
  | "gives-least"
  | "declines-two"
  | "declines-four"
  | "sacrifice";

export interface Hint extends Finding {
  reason: Reason;
}

/** The message `dots.why.NAME` or `tictactoe.why.NAME` has the sentence for each. */
export type MistakeReason =
  | "missed-win"
  | "missed-block"
  | "missed-fork"
  | "allowed-fork"
  | "missed-threats"
  | "allowed-threats"
  | "missed-build-up"
  | "allowed-build-up"
  | "helpful-block"
  | "fewer-rows"
  | "took-two"
  | "took-four"
  | "missed-hand-back"
  | "wrong-order"
  | "declined"
  | "left-boxes"
  | "missed-sacrifice"
  | "offered-pair"
  | "chain-before-loop"
  | "opened-long-chain"
  | "opened-loop"
  | "gave-box"
  | "gave-boxes"
  | "gave-more"
  | "chain-count"
  | "lost-control"
  | "allowed-long-chain"
  | "missed-long-chain"
  | "control-too-dear"
  | "too-few-loops"
  | "too-many-loops"
  | "chains-too-long"
  | "chains-too-short"
  | "too-few-chains"
  | "too-many-chains"
  | "short-chains"
  | "gave-early-boxes"
  | "missed-early-boxes";

export interface ReviewedMove {
  move: string;
  player: Player;
  /** The outcome for `player` before and after the move, or `null` where it is unproven. */
  before: Outcome | null;
  after: Outcome | null;
  /** Only for a proven mistake. */
  better: string | null;
  /** Why `better` is better, where a reason was found. */
  reason: MistakeReason | null;
  /** An estimate from 0 to 1 that the move wins, only where `after` is unproven. */
  chance: number | null;
}

export type ErrorCode =
  | "illegal-move"
  | "not-your-turn"
  | "game-over"
  | "unavailable"
  | "bad-setting"
  | "bad-record"
  | "storage-failed"
  | "save-unreadable"
  | "wasm-unavailable"
  | "internal";

export interface GameError extends Error {
  code: ErrorCode;
}
