/** The translations on a page. Every script of this package shares them, in whatever order the scripts load. */

import { gameError } from "../errors.js";
import type { common } from "./common.js";
import type { dots } from "./dots.js";
import { normalise } from "./tags.js";
import type { tictactoe } from "./tictactoe.js";

export type MessageKey = keyof typeof common | keyof typeof dots | keyof typeof tictactoe;

/** Text with `{placeholders}`, or a text for each plural category of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages = Partial<Record<MessageKey, Message>>;

/** Scripts of different releases may meet on a page, so this shape must not change. */
interface Registry {
  /** By lower-case language tag. */
  tables: Map<string, Map<string, Message>>;
  listeners: Set<() => void>;
}

export function registry(): Registry {
  const shared = globalThis as { [key: symbol]: Registry | undefined };
  return (shared[Symbol.for("pencil-games.translations")] ??= { tables: new Map(), listeners: new Set() });
}

function checkedTag(lang: string): string {
  try {
    Intl.getCanonicalLocales(normalise(lang));
    return normalise(lang);
  } catch {
    throw gameError("bad-setting", `lang="${lang}" is not a language tag: use one such as "de" or "pt-BR"`);
  }
}

function checkedMessage([key, message]: [string, unknown]): [string, Message] {
  if (typeof message === "string") return [key, message];
  const forms = { ...(message as Record<string, string>) };
  if ("other" in forms && Object.values(forms).every((form) => typeof form === "string"))
    return [key, forms as Message];
  throw gameError("bad-setting", `message "${key}" is not text: use a string, or plural forms such as { one, other }`);
}

/** Adds or replaces messages for a language. Boards in that language update at once. */
export function registerTranslation(lang: string, messages: Messages): void {
  const { tables, listeners } = registry();
  const tag = checkedTag(lang);
  tables.set(tag, new Map([...(tables.get(tag) ?? []), ...Object.entries({ ...messages }).map(checkedMessage)]));
  for (const listener of listeners) listener();
}
