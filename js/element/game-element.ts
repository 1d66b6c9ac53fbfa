import type { GameEventMap, GameEventTarget } from "../events.js";
import { type Textual, toText } from "../text.js";
import type { Difficulty, Goal } from "../puzzle-types.js";
import type {
  ExactState,
  First,
  Hint,
  Opponent,
  Player,
  ReviewedMove,
  Seat,
  Size,
  StorageArea,
  Strategy,
} from "../types.js";
import { OBSERVED, PROPERTIES, STORAGE_KEY_ALIAS, joinNames, readAttributes, unescapeRecord } from "./attributes.js";
import { Controller } from "./controller.js";
import type { Kind } from "./kind.js";

/** A server has no `HTMLElement`, and importing the package there must do no harm. */
const Base = (globalThis.HTMLElement ?? Object) as new <OwnStrategy extends Strategy>() => GameEventTarget<OwnStrategy>;

type Unset = null | undefined;

/**
 * What both games offer. Each property reflects its attribute: it reads back what was set, and `state` has what is
 * in effect.
 *
 * @slot - Fallback content. It shows until the game is ready, and stays if WebAssembly cannot run.
 *
 * @fires {GameEventMap["gameready"]} gameready - The board is playable.
 * @fires {GameEventMap["gamestart"]} gamestart - A fresh match has begun.
 * @fires {GameEventMap["gamemove"]} gamemove - One move was made.
 * @fires {GameEventMap["gameundo"]} gameundo - Moves were taken back.
 * @fires {GameEventMap["gameover"]} gameover - The match has ended.
 * @fires {GameEventMap["gameverdict"]} gameverdict - A move in an exercise has been judged.
 * @fires {GameEventMap["gamestep"]} gamestep - The review has opened, closed or gone to another move.
 * @fires {GameEventMap["gameerror"]} gameerror - An attribute, the storage or WebAssembly has failed.
 *
 * @cssprop --pg-background - The colour of the card.
 * @cssprop --pg-text - The colour of text.
 * @cssprop --pg-muted - The colour of secondary text.
 * @cssprop --pg-border - The colour of the borders of the card and its controls.
 * @cssprop --pg-board-background - The colour of the board.
 * @cssprop --pg-guide - The colour of undrawn lines.
 * @cssprop --pg-one - The colour of the visitor, or of the first of two players.
 * @cssprop --pg-two - The colour of the computer, or of the second of two players.
 * @cssprop --pg-win - The colour of a winning row.
 * @cssprop --pg-on-color - The colour of text that stands on a player's colour.
 * @cssprop --pg-focus - The colour of the focus ring, of a hint, and of winning moves in a review.
 * @cssprop --pg-marks - The colour of the highlights and labels of `marks`.
 * @cssprop --pg-radius - The radius of corners.
 * @cssprop --pg-board-size - The greatest width of the card.
 * @cssprop --pg-fit - `none` stops the card from fitting itself to the height of the window.
 * @cssprop --pg-padding - The space inside the card's border.
 * @cssprop --pg-line-width - The thickness of a drawn line or mark.
 *
 * @csspart game - The card that holds everything.
 * @csspart scoreboard - The row above the board.
 * @csspart player - One player in the scoreboard; also `one` or `two`.
 * @csspart token - A player's letter or digit.
 * @csspart name - A player's name.
 * @csspart status - Whose turn it is, or the result.
 * @csspart board - The board.
 * @csspart coordinate - A column's letter or a row's number.
 * @csspart highlight - The ring round a place that `marks` names.
 * @csspart label - A label that `marks` gives.
 * @csspart actions - A row of buttons.
 * @csspart button - Any action's button.
 * @csspart primary - With `button`: the one that is suggested.
 * @csspart tally - The wins, draws and losses.
 * @csspart hint - The text of a hint.
 * @csspart goal - What an exercise asks for, and how it stands.
 * @csspart note - What is said about how a match has ended.
 * @csspart input - A text field.
 * @csspart question - A request for confirmation.
 * @csspart review - The controls of a review.
 * @csspart summary - What a review says of the whole match.
 * @csspart timeline - The slider of a review.
 * @csspart verdict - What a review says of the move on show.
 * @csspart progress - How much of a review is proven.
 * @csspart result - The proven result of a free move, in a review.
 * @csspart toggle - A button that opens a panel.
 * @csspart panel - A panel; also `settings`, `help` or `storage`.
 * @csspart settings - With `panel`: the settings.
 * @csspart help - With `panel`: how to play.
 * @csspart storage - With `panel`: saved play.
 * @csspart choice - One option of a setting.
 * @csspart checked - With `choice`: the one that is chosen.
 * @csspart pending - The note that new settings wait for the next match.
 * @csspart notice - The notice of a storage fault.
 * @csspart failure - The message that the game cannot run.
 * @csspart one - With another part: it belongs to the visitor, or to the first of two players.
 * @csspart two - With another part: it belongs to the computer, or to the second of two players.
 * @csspart free - With another part: nobody owns it yet.
 * @csspart newest - With another part: it is the last move.
 */
export abstract class GameElement<OwnStrategy extends Strategy = Strategy> extends Base<OwnStrategy> {
  /** @internal */
  static readonly observedAttributes: string[] = OBSERVED;

  readonly #kind: Kind;
  readonly #controller: Controller;

  /** @internal */
  constructor(kind: Kind) {
    super();
    this.#kind = kind;
    this.#controller = new Controller(this, kind);
    // A property that was set before the tag was defined hides the accessor.
    for (const [property, attribute] of Object.entries(PROPERTIES)) {
      if (!Object.hasOwn(this, property)) continue;
      const value = Reflect.get(this, property) as Textual | Unset;
      Reflect.deleteProperty(this, property);
      this.#reflect(attribute, value);
    }
  }

  /** @internal */
  connectedCallback(): void {
    this.#controller.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#controller.configure();
  }

  #reflect(attribute: string, value: Textual | Unset): void {
    if (attribute === "storage-key") this.removeAttribute(STORAGE_KEY_ALIAS);
    const isFlag = attribute === "readonly" || attribute === "coordinates";
    if (value === null || value === undefined || (isFlag && value !== "" && !value)) this.removeAttribute(attribute);
    else if (attribute === "names" && Array.isArray(value)) this.setAttribute(attribute, joinNames(value));
    else this.setAttribute(attribute, isFlag && value === true ? "" : toText(value));
  }

  #flag(attribute: string): boolean {
    return (this.getAttribute(attribute) ?? "false").trim().toLowerCase() !== "false";
  }

  #integer(attribute: string): number | null {
    const value = parseInt(this.getAttribute(attribute) ?? "", 10);
    return Number.isNaN(value) ? null : value;
  }

  /**
   * Boxes or squares a side; in dots and boxes also columns by rows, such as `4x5`.
   * @attr size
   */
  get size(): string {
    return this.getAttribute("size") ?? "3";
  }
  set size(value: string | number | Size | Unset) {
    this.#reflect("size", value);
  }

  /**
   * How the computer plays.
   * @attr strategy
   */
  get strategy(): OwnStrategy {
    return (this.getAttribute("strategy") ?? this.#kind.defaultStrategy) as OwnStrategy;
  }
  set strategy(value: OwnStrategy | Unset) {
    this.#reflect("strategy", value);
  }

  /**
   * Who opens; with `position`, who moves next in it.
   * @attr first
   */
  get first(): First {
    return (this.getAttribute("first") ?? "human") as First;
  }
  set first(value: First | Unset) {
    this.#reflect("first", value);
  }

  /**
   * Who the visitor plays against.
   * @attr opponent
   */
  get opponent(): Opponent {
    return (this.getAttribute("opponent") ?? "computer") as Opponent;
  }
  set opponent(value: Opponent | Unset) {
    this.#reflect("opponent", value);
  }

  /**
   * Moves to start from.
   * @attr position
   */
  get position(): string {
    return this.getAttribute("position") ?? "";
  }
  set position(value: string | readonly string[] | Unset) {
    this.#reflect("position", value);
  }

  /**
   * On the ladder of dots and boxes: 1 to 10, or `auto` to follow the player's results.
   * @attr level
   */
  get level(): number | "auto" {
    return this.#integer("level") ?? "auto";
  }
  set level(value: number | `${number}` | "auto" | Unset) {
    this.#reflect("level", value);
  }

  /**
   * Makes an exercise: the result to reach from `position`.
   * @attr goal
   */
  get goal(): Goal | null {
    return this.getAttribute("goal") as Goal | null;
  }
  set goal(value: Goal | Unset) {
    this.#reflect("goal", value);
  }

  /**
   * Makes its own positions and goals, of this difficulty.
   * @attr puzzle
   */
  get puzzle(): Difficulty | null {
    return this.getAttribute("puzzle") as Difficulty | null;
  }
  set puzzle(value: Difficulty | Unset) {
    this.#reflect("puzzle", value);
  }

  /**
   * A match to open, as `state.record` gives it. It wins over the other game attributes.
   * @attr record
   */
  get record(): string {
    return this.getAttribute("record") ?? "";
  }
  set record(value: string | Unset) {
    this.#reflect("record", value);
  }

  /**
   * Up to two names, with a comma between them.
   * @attr names
   */
  get names(): string {
    return this.getAttribute("names") ?? "";
  }
  set names(value: string | readonly (string | null)[] | Unset) {
    this.#reflect("names", value as Textual | Unset);
  }

  /**
   * Which of two players plays on this device.
   * @attr seat
   */
  get seat(): Seat | null {
    return this.getAttribute("seat") as Seat | null;
  }
  set seat(value: Seat | Unset) {
    this.#reflect("seat", value);
  }

  /**
   * Places to highlight, and `place=text` for a label.
   * @attr marks
   */
  get marks(): string {
    return this.getAttribute("marks") ?? "";
  }
  set marks(value: string | readonly string[] | Unset) {
    this.#reflect("marks", value);
  }

  /**
   * Makes a diagram: no input, no computer and no saving.
   * @attr readonly
   */
  get readOnly(): boolean {
    return this.#flag("readonly");
  }
  set readOnly(value: boolean | string | Unset) {
    this.#reflect("readonly", value);
  }

  /**
   * Shows letters and numbers round the board.
   * @attr coordinates
   */
  get coordinates(): boolean {
    return this.#flag("coordinates");
  }
  set coordinates(value: boolean | string | Unset) {
    this.#reflect("coordinates", value);
  }

  /**
   * `all`, `none`, or any of `settings new undo hint review tally storage help resign`.
   * @attr controls
   */
  get controls(): string {
    return this.getAttribute("controls") ?? "all";
  }
  set controls(value: string | readonly string[] | boolean | Unset) {
    this.#reflect("controls", value);
  }

  /**
   * Where the match is saved.
   * @attr storage
   */
  get storage(): StorageArea {
    return (this.getAttribute("storage") ?? "local") as StorageArea;
  }
  set storage(value: StorageArea | Unset) {
    this.#reflect("storage", value);
  }

  /**
   * The name of the save, the same on every page of the site. A new one opens that save.
   * @attr storage-key
   */
  get storageKey(): string {
    return readAttributes(this)["storage-key"] ?? "";
  }
  set storageKey(value: string | Unset) {
    this.#reflect("storage-key", value);
  }

  /**
   * An integer that makes the computer's choices repeat, within one release; or `daily`, which the
   * property also reads back, though its type says a number.
   * @attr seed
   */
  get seed(): number | null {
    const isDaily = this.getAttribute("seed")?.trim().toLowerCase() === "daily";
    return isDaily ? ("daily" as unknown as number) : this.#integer("seed");
  }
  set seed(value: number | string | Unset) {
    this.#reflect("seed", value);
  }

  /**
   * The least milliseconds before each computer move.
   * @attr delay
   */
  get delay(): number {
    return this.#integer("delay") ?? 400;
  }
  set delay(value: number | string | Unset) {
    this.#reflect("delay", value);
  }

  /**
   * The accessible name.
   * @attr label
   */
  get label(): string {
    return this.getAttribute("label") ?? "";
  }
  set label(value: string | Unset) {
    this.#reflect("label", value);
  }

  /** A snapshot of the match, or `null` until the element is ready. */
  get state(): ExactState<OwnStrategy> | null {
    return this.#controller.state as ExactState<OwnStrategy> | null;
  }

  /** Resolves when the board is playable. It rejects if WebAssembly cannot run. */
  get ready(): Promise<ExactState<OwnStrategy>> {
    return this.#controller.ready as Promise<ExactState<OwnStrategy>>;
  }

  /** Makes a person's move. It resolves once that is applied, before any reply. */
  play(move: string): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "play", move: String(move) });
  }

  /** Returns to just before the last move that a person made. */
  undo(): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "undo" });
  }

  /** Marks a good move without playing it. */
  hint(): Promise<Hint> {
    return this.#controller.call({ type: "hint" });
  }

  /** What can be proven of each move of a finished match, or of a diagram. */
  review(): Promise<ReviewedMove[]> {
    return this.#controller.call({ type: "review" });
  }

  /** Starts a match with the settings on show, without asking. */
  newGame(): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "newGame" });
  }

  /** Ends the match as a loss for `player`: by default the human, the `seat`, or else the player on turn. */
  resign(player?: Player | null): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "resign", player: player?.toString() ?? null });
  }

  /** Opens the match in a record, as history that can be undone, reviewed and played on. */
  load(record: string): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "load", record: unescapeRecord(String(record)) });
  }

  /** Opens the review with `count` moves on the board. `null` closes it. */
  showMove(count: number | null): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "showMove", count: count === null ? null : String(count) });
  }

  /** Erases the tally on show, without asking. */
  resetTally(): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "resetTally" });
  }

  /** Deletes the save. The match on the board goes on. */
  clearSaved(): Promise<ExactState<OwnStrategy>> {
    return this.#controller.call({ type: "clearSaved" });
  }
}

/** Defines a tag, unless another copy of the package has. Returns the class that the tag has. */
export function define<Class extends CustomElementConstructor>(tag: string, element: Class): Class {
  if (typeof customElements === "undefined") return element;
  if (!customElements.get(tag)) customElements.define(tag, element);
  return customElements.get(tag) as Class;
}

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
