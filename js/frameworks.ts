/**
 * Types for the tags in React's JSX and in Vue's templates.
 *
 * A project may have either framework or neither, so each `@ts-ignore` covers names that resolve only where that
 * framework's types are installed. As a JSDoc comment it survives into the `.d.ts`.
 */

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace */
/* eslint-disable @typescript-eslint/no-redundant-type-constituents */

import type { GameEventMap } from "./events.js";
import type { GameAttributes } from "./interfaces.js";
import type { GameName } from "./types.js";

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
type ReactProps<Name extends Tag> = AttributesOf<Name> & ReactListeners<Name> & { class?: string | null | undefined };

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
