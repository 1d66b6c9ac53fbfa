/** Which key an element saves under. `docs/saving.md` gives the rule, and saved matches depend on it. */

import type { Identity } from "../wasm/protocol.js";

/** What a key is made from, apart from the attributes. */
export interface Whereabouts {
  path: string;
  id: string;
}

export function whereabouts(element: Element): Whereabouts {
  return { path: location.pathname, id: element.id };
}

/** Of identical boards, each takes the lowest number whose key is not taken. */
export function makeKey(
  tag: string,
  { name, signature }: Identity,
  { path, id }: Whereabouts,
  isTaken: (key: string) => boolean,
): string {
  const prefix = `pencil-games:${tag}:`;
  if (name !== null || id) return prefix + (name ?? `${path}#${id}`);
  const base = `${prefix}${path}?${signature}`;
  for (let number = 1; ; number++) {
    const key = number === 1 ? base : `${base}#${number}`;
    if (!isTaken(key)) return key;
  }
}

/** The boards that hold each key. */
const holders = new Map<string, Set<SaveKey>>();

const numberOf = (key: string): number => Number(/#(\d+)$/.exec(key)?.[1] ?? 1);
const baseOf = (key: string): string => key.replace(/#\d+$/, "");

export class SaveKey {
  readonly #element: Element;
  readonly #tag: string;
  readonly #relocate: () => void;
  #held: string | null = null;

  /** `relocate` is called when another board has taken or left a key that bears on this one's number. */
  constructor(element: Element, tag: string, relocate: () => void) {
    this.#element = element;
    this.#tag = tag;
    this.#relocate = relocate;
  }

  /** The page's path and the element's `id`. */
  get page(): string {
    return `${location.pathname}#${this.#element.id}`;
  }

  /** The key that a reload would read. */
  locate(identity: Identity): string {
    const isTaken = (key: string): boolean =>
      [...(holders.get(key) ?? [])].some((other) => other !== this && other.#element.isConnected);
    return identity.saves ? makeKey(this.#tag, identity, whereabouts(this.#element), isTaken) : "";
  }

  /** Keeps identical boards from taking `key`, and lets them have the one that this board held before. */
  hold(key: string | null): void {
    const last = this.#held;
    if (key === last) return;
    this.#held = key;
    if (key) {
      const others = holders.get(key) ?? new Set();
      others.forEach((other) => other.#relocate());
      holders.set(key, others.add(this));
    }
    if (!last) return;
    holders.get(last)?.delete(this);
    if (!holders.get(last)?.size) holders.delete(last);
    for (const [other, boards] of holders) {
      if (numberOf(other) > numberOf(last) && baseOf(other) === baseOf(last))
        boards.forEach((board) => board.#relocate());
    }
  }
}
