/** Which key an element saves under. `docs/saving.md` gives the rule, and saved matches depend on it. */

import type { Attributes } from "../wasm/api.js";
import { current } from "../wasm/runtime.js";

/** For each key made from a path and attributes, the elements that hold its numbers. */
const holders = new Map<string, (Element | undefined)[]>();

export class StorageName {
  readonly #element: Element;
  readonly #attributes: Attributes;
  readonly #path = location.pathname;
  readonly #id: string;
  #number: { base: string; index: number } | undefined;
  #key: string | undefined;

  /** Takes note of what the name is made from, as the element is first connected. */
  constructor(element: Element, attributes: Attributes) {
    [this.#element, this.#attributes, this.#id] = [element, attributes, element.id];
  }

  /** The key, if it has been needed yet. */
  get known(): string | undefined {
    return this.#key;
  }

  /** Wasm must have loaded, because the attributes are compared after parsing. */
  resolve(tag: string): string {
    if (this.#key) return this.#key;
    const { key, signature } = current().identify(tag, this.#attributes);
    const prefix = `pencil-games:${tag}:`;
    if (key !== null || this.#id) return (this.#key = prefix + (key ?? `${this.#path}#${this.#id}`));

    const base = `${prefix}${this.#path}?${signature}`;
    const taken = holders.get(base) ?? [];
    let index = 0;
    while (taken[index]?.isConnected) index++;
    this.#number = { base, index };
    this.hold();
    return (this.#key = index === 0 ? base : `${base}#${index + 1}`);
  }

  /** Keeps other boards from taking this one's number. */
  hold(): void {
    if (!this.#number) return;
    const { base, index } = this.#number;
    const taken = holders.get(base) ?? [];
    if (!taken[index]?.isConnected) taken[index] = this.#element;
    holders.set(base, taken);
  }

  /** Frees the number, so that a board that replaces this one finds its match. */
  release(): void {
    if (!this.#number) return;
    const { base, index } = this.#number;
    const taken = holders.get(base) ?? [];
    if (taken[index] === this.#element) taken[index] = undefined;
    if (!taken.some(Boolean)) holders.delete(base);
  }
}
