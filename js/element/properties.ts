/** The properties that reflect attributes. Each reads back what was set, and `state` has what is in effect. */

import { ATTRIBUTE_NAMES, type AttributeName, rowOf } from "../attributes.js";
import { type Textual, toText } from "../text.js";
import type { GameName } from "../types.js";
import { STORAGE_KEY_ALIAS, readAttribute } from "./attributes.js";

type Value = Textual | null | undefined;

/** A list of names as the attribute writes it, with quotes round any that holds a comma or a quote. */
export function joinNames(names: readonly (string | null | undefined)[]): string {
  const quoted = (name: string): string => (/^[\p{L}\p{N} ]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`);
  return names.map((name) => quoted(String(name ?? ""))).join(", ");
}

function readInteger(text: string | null | undefined, words: readonly string[] = []): string | number | null {
  const word = text?.trim().toLowerCase() ?? "";
  if (words.includes(word)) return word;
  const integer = parseInt(word, 10);
  return Number.isNaN(integer) ? null : integer;
}

function readProperty(element: Element, name: AttributeName, game: GameName): Value {
  const row = rowOf(name, game);
  const text = readAttribute(element, name);
  switch (row.kind) {
    case "flag":
      return text !== null && text.trim().toLowerCase() !== "false";
    case "integer":
      return readInteger(text, row.values) ?? readInteger(row.default, row.values);
    case "choice":
      return text ?? row.default ?? null;
    default:
      return text ?? row.default ?? "";
  }
}

function writeProperty(element: Element, name: AttributeName, game: GameName, value: Value): void {
  const { kind } = rowOf(name, game);
  if (name === "storage-key") element.removeAttribute(STORAGE_KEY_ALIAS);
  const isOff = kind === "flag" && value !== "" && !value;
  if (value === null || value === undefined || isOff) element.removeAttribute(name);
  else if (kind === "flag" && value === true) element.setAttribute(name, "");
  else if (kind === "names" && Array.isArray(value)) element.setAttribute(name, joinNames(value));
  else element.setAttribute(name, toText(value));
}

/** Gives a game's class one accessor for each attribute. */
export function defineProperties(prototype: Element, game: GameName): void {
  for (const name of ATTRIBUTE_NAMES) {
    Object.defineProperty(prototype, rowOf(name, game).property, {
      configurable: true,
      get(this: Element) {
        return readProperty(this, name, game);
      },
      set(this: Element, value: Value) {
        writeProperty(this, name, game, value);
      },
    });
  }
}

/** A property that was set before the tag was defined hides the accessor, so this moves it to its attribute. */
export function upgradeProperties(element: Element, game: GameName): void {
  for (const name of ATTRIBUTE_NAMES) {
    const { property } = rowOf(name, game);
    // Early Safari 15 has no `Object.hasOwn`, and must get far enough to say that it is too old.
    if (!Object.getOwnPropertyDescriptor(element, property)) continue;
    const value = Reflect.get(element, property) as Value;
    Reflect.deleteProperty(element, property);
    writeProperty(element, name, game, value);
  }
}
