/** Which key an element saves under. `docs/saving.md` gives the rule, and saved matches depend on it. */

import type { Attributes } from "../wasm/api.js";
import type { Identity } from "../wasm/protocol.js";

/** What a key is made from. */
interface Whereabouts {
  attributes: Attributes;
  path: string;
  id: string;
}

/** The boards that hold each key. Of identical boards, each takes the lowest number that no other holds. */
type Holders = Map<string, Set<SaveKey>>;

const holders: Holders = new Map();
const formerHolders: Holders = new Map();

const numberOf = (key: string): number => Number(/#(\d+)$/.exec(key)?.[1] ?? 1);
const baseOf = (key: string): string => key.replace(/#\d+$/, "");

export class SaveKey {
  readonly #element: Element;
  readonly #tag: string;
  readonly #relocate: () => void;
  /** As the element was first connected, which is all that saves of version 1 went by. */
  readonly #first: Whereabouts;
  #former: (Identity & { key: string }) | undefined;
  #held: string | null = null;

  /** `relocate` is called when another board has taken or left a key that bears on this one's number. */
  constructor(element: Element, tag: string, attributes: Attributes, relocate: () => void) {
    [this.#element, this.#tag, this.#relocate] = [element, tag, relocate];
    this.#first = { attributes, path: location.pathname, id: element.id };
  }

  /** The page's path and the element's `id`. */
  get page(): string {
    return `${location.pathname}#${this.#element.id}`;
  }

  /** The key that a reload would read, and the one where a save of version 1 may be. */
  locate(
    attributes: Attributes,
    identify: (attributes: Attributes) => Identity,
  ): { key: string; formerKey: string | null } {
    const now = identify(attributes);
    if (!now.saves) return { key: "", formerKey: null };
    if (!this.#former) {
      const first = identify(this.#first.attributes);
      this.#former = { ...first, key: this.#make(first, this.#first, formerHolders) };
    }
    const { name, signature, key: former } = this.#former;
    this.#enter(formerHolders, former);
    // What is saved under another name with the same attributes is that name's own.
    const isRenamed = name !== null && name !== now.name && signature === now.signature;
    const key = this.#make(now, { path: location.pathname, id: this.#element.id }, holders);
    return { key, formerKey: isRenamed || former === key ? null : former };
  }

  #make({ name, signature }: Identity, { path, id }: Omit<Whereabouts, "attributes">, taken: Holders): string {
    const prefix = `pencil-games:${this.#tag}:`;
    if (name !== null || id) return prefix + (name ?? `${path}#${id}`);
    const base = `${prefix}${path}?${signature}`;
    for (let number = 1; ; number++) {
      const key = number === 1 ? base : `${base}#${number}`;
      if (![...(taken.get(key) ?? [])].some((other) => other !== this && other.#element.isConnected)) return key;
    }
  }

  #enter(taken: Holders, key: string): void {
    taken.set(key, (taken.get(key) ?? new Set<SaveKey>()).add(this));
  }

  #leave(taken: Holders, key: string): void {
    taken.get(key)?.delete(this);
    if (!taken.get(key)?.size) taken.delete(key);
  }

  /** Keeps identical boards from taking `key`, and lets them have the one that this board held before. */
  hold(key: string | null): void {
    const last = this.#held;
    if (key === last) return;
    this.#held = key;
    if (key) {
      holders.get(key)?.forEach((other) => other.#relocate());
      this.#enter(holders, key);
    }
    if (!last) return;
    this.#leave(holders, last);
    for (const [other, boards] of holders) {
      if (numberOf(other) > numberOf(last) && baseOf(other) === baseOf(last))
        boards.forEach((board) => board.#relocate());
    }
  }

  /** Lets go of every key, so that a board that replaces this one finds its match. */
  release(): void {
    this.hold(null);
    if (this.#former) this.#leave(formerHolders, this.#former.key);
  }
}
