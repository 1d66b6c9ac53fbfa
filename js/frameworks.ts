/**
 * Types for the tags in React's JSX and in Vue's templates.
 *
 * A project may have either framework or neither, so each `@ts-ignore` covers names that resolve only where that
 * framework's types are installed. As a JSDoc comment it survives into the `.d.ts`.
 */

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace */
/* eslint-disable @typescript-eslint/no-redundant-type-constituents */

import type { GameEventMap } from "./events.js";
import type { Difficulty, Goal } from "./puzzle-types.js";
import type { First, GameName, Opponent, Seat, Size, StorageArea, Strategy } from "./types.js";

/** What markup can say: values that mean the same whether a framework sets the attribute or the property. */
export interface GameAttributes<OwnStrategy = Strategy> {
  /** Boxes or squares a side; in dots and boxes also columns by rows, such as `4x5`. A server renders only text. */
  size?: string | number | Size | Unset;
  /** How the computer plays. */
  strategy?: OwnStrategy | Unset;
  /** Who opens; with `position`, who moves next in it. */
  first?: First | Unset;
  /** Who the visitor plays against. */
  opponent?: Opponent | Unset;
  /** Moves to start from. */
  position?: string | readonly string[] | Unset;
  /** On the ladder of dots and boxes: 1 to 10, or `auto` to follow the player's results. */
  level?: number | `${number}` | "auto" | Unset;
  /** Makes an exercise: the result to reach from `position`. */
  goal?: Goal | Unset;
  /** Makes its own positions and goals, of this difficulty. */
  puzzle?: Difficulty | Unset;
  /** A match to open, as `state.record` gives it. It wins over the other game attributes. */
  record?: string | Unset;
  /** Up to two names, with a comma between them. */
  names?: string | readonly (string | null)[] | Unset;
  /** Which of two players plays on this device. */
  seat?: Seat | Unset;
  /** Places to highlight, and `place=text` for a label. */
  marks?: string | readonly string[] | Unset;
  /** Makes a diagram: no input, no computer and no saving. */
  readonly?: Flag | Unset;
  /** The same as `readonly`. */
  readOnly?: Flag | Unset;
  /** Shows letters and numbers round the board. */
  coordinates?: Flag | Unset;
  /** `all`, `none`, or any of `settings new undo hint review tally storage help resign`. */
  controls?: string | readonly string[] | Unset;
  /** Where the match is saved. */
  storage?: StorageArea | Unset;
  /** The name of the save, the same on every page of the site. */
  "storage-key"?: string | Unset;
  /** The same as `storage-key`. */
  storageKey?: string | Unset;
  /** An integer that makes the computer's choices repeat, within one release; or `daily`. */
  seed?: number | `${number}` | "daily" | Unset;
  /** The least milliseconds before each computer move. */
  delay?: number | `${number}` | Unset;
  /** The accessible name. */
  label?: string | Unset;
}

type Unset = null | undefined;
type Flag = boolean | "" | "true" | "false";

/** Only the games whose modules the project imports. */
type Tag = GameName & keyof HTMLElementTagNameMap;
type ElementOf<Name extends Tag> = HTMLElementTagNameMap[Name];
type AttributesOf<Name extends Tag> = GameAttributes<ElementOf<Name>["strategy"]>;

type Listener<Name extends Tag, Type extends keyof GameEventMap> =
  ((event: GameEventMap<ElementOf<Name>["strategy"]>[Type]) => void) | undefined;
type VueListeners<Name extends Tag> = {
  [Type in keyof GameEventMap as `on${Capitalize<Type>}`]?: Listener<Name, Type>;
};
type ReactListeners<Name extends Tag> = { [Type in keyof GameEventMap as `on${Type}`]?: Listener<Name, Type> };
type ReactProps<Name extends Tag> = AttributesOf<Name> & ReactListeners<Name> & { class?: string | Unset };

/** @ts-ignore */
declare module "react" {
  /** @ts-ignore */
  type PencilGamesBase<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
  type PencilGamesTags = { [Name in Tag]: PencilGamesBase<ElementOf<Name>> & ReactProps<Name> };
  namespace JSX {
    interface IntrinsicElements extends PencilGamesTags {}
  }
}

/** @ts-ignore */
declare module "vue" {
  /** @ts-ignore */
  type PencilGamesBase = import("vue").HTMLAttributes & import("vue").PublicProps;
  type PencilGamesTags = {
    [Name in Tag]: new () => ElementOf<Name> & { $props: PencilGamesBase & AttributesOf<Name> & VueListeners<Name> };
  };
  interface GlobalComponents extends PencilGamesTags {}
}
