/** Reads the query of `embed.html`. Anyone can write that, so only known names are read, and only as text. */

import { ATTRIBUTES } from "../attributes.js";

/** The CSS of each theme, by name. The build fills it in. */
declare const SHIPPED_THEMES: Record<string, string>;

export const THEMES = SHIPPED_THEMES;

const CHOICES = {
  game: ["dots-and-boxes", "tic-tac-toe"],
  dir: ["ltr", "rtl"],
  "color-scheme": ["light", "dark", "auto"],
  theme: Object.keys(THEMES),
} as const;

const LONGEST_QUOTE = 40;

type Choices = typeof CHOICES;

export class Parameters {
  /** A message for each bad value that has been read. */
  readonly faults: string[] = [];
  readonly #query: URLSearchParams;

  constructor(search: string) {
    this.#query = new URLSearchParams(search);
    if (!this.#text("game"))
      this.faults.push("The address names no game: add ?game=dots-and-boxes or ?game=tic-tac-toe");
  }

  /** The element checks these itself. */
  attributes(): [name: string, value: string][] {
    return [...this.#query].filter(([name]) => Object.hasOwn(ATTRIBUTES, name));
  }

  choice<Name extends keyof Choices>(name: Name): Choices[Name][number] | undefined {
    const text = this.#text(name);
    const choice = CHOICES[name].find((one) => one === text);
    if (text && !choice) this.#refuse(name, text, `is unknown: use ${CHOICES[name].join(" or ")}`);
    return choice;
  }

  locale(): Intl.Locale | undefined {
    const text = this.#text("lang").replaceAll("_", "-");
    try {
      return text ? new Intl.Locale(text) : undefined;
    } catch {
      this.#refuse("lang", text, "is not a language tag: use one such as de or pt-BR");
      return undefined;
    }
  }

  #text(name: string): string {
    return (this.#query.get(name) ?? "").trim().toLowerCase();
  }

  #refuse(name: string, text: string, fault: string): void {
    const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    this.faults.push(`${name}="${quoted}" ${fault}`);
  }
}
