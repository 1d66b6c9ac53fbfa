// Generated from src/protocol/ by `npm run types`. Do not edit it.

/**
 * A button's `data-action`.
 */
export type Action =
  | "new"
  | "undo"
  | "hint"
  | "dismiss-hint"
  | "resign"
  | "resign-as"
  | "reset"
  | "confirm"
  | "cancel"
  | "try-again"
  | "restart"
  | "refute"
  | "give-up"
  | "play-answer"
  | "open-review"
  | "close-review"
  | "first-move"
  | "previous-move"
  | "next-move"
  | "last-move"
  | "show-move"
  | "results"
  | "play-line"
  | "follow-played"
  | "follow-better"
  | "more"
  | "chains"
  | "play-on"
  | "retry-mistake"
  | "back-to-match"
  | "copy"
  | "settings"
  | "help"
  | "storage"
  | "delete"
  | "retry"
  | "discard";

/**
 * Boxes in dots and boxes, squares in tic-tac-toe.
 */
export type BoardSize = { columns: number; rows: number };

/**
 * The stable part of an [`Error`].
 */
export type Code =
  | "illegal-move"
  | "not-your-turn"
  | "game-over"
  | "unavailable"
  | "bad-setting"
  | "bad-record"
  | "storage-failed"
  | "save-unreadable";

/**
 * A command that can change the match.
 */
export type Command =
  | { type: "configure"; attributes: Record<string, string | null>; key: string; page: string; today: number }
  | { type: "refresh" }
  | { type: "answer"; ticket: number; findings: Json }
  | { type: "play"; move: string }
  | { type: "undo" }
  | { type: "hint" }
  | { type: "review" }
  | { type: "newGame" }
  | { type: "resetTally" }
  | { type: "clearSaved" }
  | { type: "resign"; player: string | null }
  | { type: "load"; record: string }
  | { type: "backToMatch" }
  | { type: "noteHelp" }
  | { type: "showMove"; count: string | null }
  | { type: "choose"; settings: Json }
  | { type: "perform"; action: string }
  | { type: "click"; move: string }
  | { type: "press"; action: Action; value: string }
  | { type: "change"; name: string; value: string };

/**
 * What an element's `state` has beyond a `MatchState`.
 */
export type ElementState = {
  strategy: string;
  opponent: Opponent;
  level: number | null;
  tally: Json;
  names: Json;
  resigned: Player | null;
  record: string;
  verdict: Verdict | null;
  step: number | null;
  assisted: boolean;
  original: string | null;
  day: string | null;
  settings: SettingsOnShow;
  values: Json;
  pending: boolean;
  canUndo: boolean;
  hint: Json;
  actions: Array<PageAction>;
  text: Sentences;
};

/**
 * The `name` of an input that is not a setting's.
 */
export type Field = "show-move" | "name-one" | "name-two" | "record";

export type First = "human" | "computer" | "alternate";

/**
 * Where a visitor's action sends the focus.
 */
export type Focus = { type: "board" } | { type: "button"; action: Action } | { type: "input"; name: Field };

/**
 * The parts of a storage key that come from parsing the attributes.
 */
export type Identity = {
  /**
   * The `storage-key`.
   */
  name: string | null;
  signature: string;
  saves: boolean;
};

/**
 * A search to run, and how.
 */
export type JobOrder = {
  /**
   * The answer must bring it back.
   */
  ticket: number;
  request: SearchRequest;
  /**
   * Whether a player sees the answer as a move, so that what came before it must be on screen first.
   */
  isMove: boolean;
  urgency: Urgency;
  /**
   * The most milliseconds to search for, if the search does not end by itself.
   */
  time: number | null;
  /**
   * The least milliseconds before the answer.
   */
  delay: number;
  /**
   * Milliseconds to wait before starting.
   */
  grace: number;
};

/**
 * Any JSON value. Every number is an integer.
 */
export type Json = unknown;

/**
 * What the `state` of an element and of the engine share.
 */
export type MatchState = {
  game: string;
  size: BoardSize;
  players: [Player, Player];
  setup: string | null;
  moves: Array<string>;
  legalMoves: Array<string>;
  turn: Player | null;
  over: boolean;
  winner: Player | null;
  scores: Json;
  owners: Json;
};

export type MoveReview = {
  move: string;
  player: Player;
  before: Outcome | null;
  after: Outcome | null;
  better: string | null;
  reason: string | null;
  chance: Json;
};

export type Opponent = "computer" | "human";

/**
 * A result for the player to move, worst first.
 */
export type Outcome = "loss" | "draw" | "win";

/**
 * What `perform()` takes, and `state.actions` lists.
 */
export type PageAction =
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

/**
 * An event to dispatch, with its `detail` less the state.
 */
export type PageEvent =
  | { type: "gameready"; restored: boolean }
  | { type: "gamestart" }
  | { type: "gamemove"; move: string; player: Player; boxes: Array<string>; source: Source }
  | { type: "gameundo"; moves: Array<string> }
  | { type: "gameover"; winner: Player | null; scores: Json; assisted: boolean; counted: boolean }
  | { type: "gameverdict"; verdict: Verdict; move: string; assisted: boolean }
  | { type: "gamestep"; step: number | null }
  | { type: "gamevalues"; values: Json }
  | { type: "gamehint"; hint: Json }
  | { type: "gameerror"; code: Code; message: string };

/**
 * How pages spell the two players.
 */
export type Player = "human" | "computer" | "first" | "second";

/**
 * Why something was not done. The message is for the page's author: it says what was given and what would work.
 */
export type Refusal = { code: Code; message: string };

export type Report = {
  matchState: MatchState;
  elementState: ElementState;
  events: Array<PageEvent>;
  /**
   * For the console.
   */
  warnings: Array<string>;
  refusal: Refusal | null;
  focus: Focus | null;
  /**
   * Whether the player has asked for the record to be copied.
   */
  copies: boolean;
  /**
   * The most needed comes first.
   */
  jobs: Array<JobOrder>;
  /**
   * The key to watch for changes.
   */
  key: string | null;
  /**
   * The key that no identical board may take.
   */
  heldKey: string | null;
  /**
   * Whether the save was written or removed.
   */
  wrote: boolean;
  review: Array<MoveReview> | null;
  awaitsHint: boolean;
  awaitsReview: boolean;
  awaitsPuzzle: boolean;
};

/**
 * The values are as attributes spell them, because those of the engine come straight from its caller.
 */
export type SearchRequest = {
  game: string;
  size: string | null;
  setup: string | null;
  position: string | null;
  task: TaskName;
  strategy: string | null;
  level: string | null;
  difficulty: string | null;
  idea: string | null;
  /**
   * The move to improve on, to estimate or to explain.
   */
  played: string | null;
  better: string | null;
  known: string | null;
  share: string | null;
  seed: string;
};

/**
 * What the card says, in the element's language.
 */
export type Sentences = {
  status: string;
  hint: string | null;
  goal: string | null;
  summary: string | null;
  verdict: string | null;
};

/**
 * What the Settings panel holds.
 */
export type SettingsOnShow = {
  size: BoardSize;
  strategy: string;
  /**
   * A number, or `"auto"`.
   */
  level: Json;
  first: First;
  opponent: Opponent;
  names: [string | null, string | null];
};

/**
 * What made a move.
 */
export type Source = "user" | "computer" | "api";

/**
 * A `Task`, less its details.
 */
export type TaskName =
  "choose" | "hint" | "settle" | "improve" | "measure" | "analyze" | "estimate" | "explain" | "defend" | "puzzle";

/**
 * Who is waiting for a job, which decides its place among the searches of all the boards on a page.
 */
export type Urgency = "asked" | "reply" | "awaited" | "background";

export type Verdict = "open" | "on-track" | "missed" | "solved" | "unproven";

/**
 * A command that concerns the view alone.
 */
export type ViewCommand =
  | { type: "draw" }
  | { type: "focus"; move: string }
  | { type: "key"; key: string; isShifted: boolean }
  | { type: "slow" }
  | { type: "copied"; isCopied: boolean };
