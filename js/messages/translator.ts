/** Looks up the messages of one game in one language. */

import { isolate } from "./names.js";
import { type Message, registry } from "./registry.js";
import { fallbacks } from "./tags.js";

export type English = Record<string, Message>;

export interface Translator {
  /** The language that most of the messages are in. */
  language: string;
  translate(key: string, values: Record<string, string>): string;
}

/** The placeholders that can hold a player's name. */
const NAME_FIELDS = ["name", "one", "two", "text"];

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralForm(message: Message, language: string, count: string | undefined): string {
  if (typeof message === "string") return message;
  // For a language that it does not know, a browser would use the rules of the visitor's own.
  const rules = pluralRules.get(language) ?? new Intl.PluralRules([language, "en"]);
  pluralRules.set(language, rules);
  return message[rules.select(Number(count))] ?? message.other;
}

/** `prefix` begins the keys of the game's own messages, which Rust asks for without it. */
export function translator(lang: string, prefix: string, english: English): Translator {
  const { tables } = registry();
  const languages = fallbacks(lang).filter((language) => tables.has(language));
  return {
    language: languages[0] ?? "en",
    translate(name, values) {
      const key = `${prefix}.${name}` in english ? `${prefix}.${name}` : name;
      const language = languages.find((candidate) => tables.get(candidate)?.has(key)) ?? "en";
      const message = tables.get(language)?.get(key) ?? english[key] ?? key;
      return pluralForm(message, language, values.count).replace(
        /\{(\w+)\}/g,
        (placeholder, field: string, _, sentence: string) => {
          if (!Object.hasOwn(values, field)) return placeholder;
          return NAME_FIELDS.includes(field) ? isolate(values[field] as string, sentence) : (values[field] as string);
        },
      );
    },
  };
}
