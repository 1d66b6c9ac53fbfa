/**
 * Where version 1 of the save format put an element's save. Only the migration in `src/save/migration.rs` asks.
 *
 * That version made the key from the element as it was first connected, whatever changed after that.
 */

import type { Attributes } from "../wasm/api.js";
import type { Identity } from "../wasm/protocol.js";
import { type Whereabouts, makeKey, whereabouts } from "./save-key.js";

/** The keys in use, by the element that has each. */
const keys = new Map<Element, string>();

export class Version1Key {
  readonly #element: Element;
  readonly #tag: string;
  readonly #firstAttributes: Attributes;
  readonly #firstPlace: Whereabouts;
  #first: (Identity & { key: string }) | undefined;
  /** `null` if it is today's key, or no save under it could be this element's. */
  value: string | null = null;

  constructor(element: Element, tag: string, attributes: Attributes) {
    this.#element = element;
    this.#tag = tag;
    this.#firstAttributes = attributes;
    this.#firstPlace = whereabouts(element);
  }

  /** `now` and `key` are the element's today. */
  update(now: Identity, key: string, identify: (attributes: Attributes) => Identity): void {
    this.value = null;
    if (!now.saves) return;
    if (!this.#first) {
      const first = identify(this.#firstAttributes);
      const isTaken = (key: string): boolean => [...keys].some(([other, its]) => its === key && other.isConnected);
      this.#first = { ...first, key: makeKey(this.#tag, first, this.#firstPlace, isTaken) };
    }
    const { name, signature, key: firstKey } = this.#first;
    keys.set(this.#element, firstKey);
    // What is saved under another name with the same attributes is that name's own.
    const isRenamed = name !== null && name !== now.name && signature === now.signature;
    if (!isRenamed && firstKey !== key) this.value = firstKey;
  }

  release(): void {
    keys.delete(this.#element);
  }
}
