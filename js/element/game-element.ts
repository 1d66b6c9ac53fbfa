import type { Action, Hint, Player, ReviewedMove, SettingsChange, State, Strategy } from "../types.js";
import { OBSERVED, unescapeRecord } from "./attributes.js";
import { BaseElement } from "./base-element.js";
import { Controller } from "./controller.js";
import type { Kind } from "./kind.js";
import { upgradeProperties } from "./properties.js";
import { settingsAsText } from "./settings.js";

/** What both games offer. */
export abstract class GameElement<OwnStrategy extends Strategy = Strategy> extends BaseElement<OwnStrategy> {
  /** @internal */
  static readonly observedAttributes: string[] = OBSERVED;

  readonly #controller: Controller;

  /** @internal */
  constructor(kind: Kind) {
    super();
    this.#controller = new Controller(this, kind);
    upgradeProperties(this, kind.tag);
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

  /** A snapshot of the match, or `null` until the element is ready. */
  get state(): State<OwnStrategy> | null {
    return this.#controller.state as State<OwnStrategy> | null;
  }

  /** Resolves when the board is playable. It rejects if WebAssembly cannot run. */
  get ready(): Promise<State<OwnStrategy>> {
    return this.#controller.ready as Promise<State<OwnStrategy>>;
  }

  /** Makes a person's move. It resolves once that is applied, before any reply. */
  play(move: string): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "play", move: String(move) });
  }

  /** Returns to just before the last move that a person made. */
  undo(): Promise<State<OwnStrategy>> {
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
  newGame(): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "newGame" });
  }

  /** Does what choosing these under Settings does. They are saved, and wait for the next match once a person has moved. */
  configure(settings: SettingsChange<OwnStrategy>): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "choose", settings: settingsAsText(settings) });
  }

  /** Does what one of the card's buttons does. `state.actions` lists those that are possible. */
  perform(action: Action): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "perform", action: String(action) });
  }

  /** Ends the match as a loss for `player`: by default the human, the `seat`, or else the player on turn. */
  resign(player?: Player | null): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "resign", player: player?.toString() ?? null });
  }

  /** Opens the match in a record, as history that can be undone, reviewed and played on. */
  load(record: string): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "load", record: unescapeRecord(String(record)) });
  }

  /** Opens the review with `count` moves on the board. `null` closes it. */
  showMove(count: number | null): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "showMove", count: count === null ? null : String(count) });
  }

  /** Returns from a side line to the match that it left, and to that match's review. */
  backToMatch(): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "backToMatch" });
  }

  /** Records that the page has helped, as by showing an answer. The match or exercise is then `assisted`. */
  noteHelp(): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "noteHelp" });
  }

  /** Erases the tally on show, without asking. */
  resetTally(): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "resetTally" });
  }

  /** Deletes the save, with the tallies and typed names, in every tab. The match on the board goes on. */
  clearSaved(): Promise<State<OwnStrategy>> {
    return this.#controller.call({ type: "clearSaved" });
  }
}
