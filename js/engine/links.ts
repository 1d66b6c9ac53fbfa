/** Finds what a link or a snippet of HTML says of a match, wherever it stands in a text. */

import { gameError } from "../errors.js";

const FIELD_NAMES = ["game", "size", "setup", "position", "moves", "puzzle", "record", "match"] as const;

export type Fields = Partial<Record<(typeof FIELD_NAMES)[number], string>>;

const FIRST_FIELD = new RegExp(`[?#&](amp;)?(${FIELD_NAMES.join("|")})=`);
const TAG = /<(dots-and-boxes|tic-tac-toe)\b((?:"[^"]*"|[^">])*)(>?)/;
// The curly quotes are escaped because the bundler leaves a regular expression as it is, and a script must be ASCII.
const ATTRIBUTE = /\b([\w-]{1,20})=(?:["\u201c]([^"\u201c\u201d]*)["\u201d]|'([^']*)'|([^\s"']+))/g;

function fieldsOf(entries: Iterable<[string, string]>): Fields {
  return Object.fromEntries([...entries].filter(([name]) => FIELD_NAMES.some((known) => known === name)));
}

/** Unlike `decodeURIComponent`, this passes over a `%` that encodes nothing. */
function decode(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";
}

/**
 * The text decoded, if it holds a record, in a link or by itself.
 *
 * A record has no use for spaces and holds no `%`. So a link's wrapping can go, and it can be decoded twice, as it must
 * be when a mail filter has put it inside a link of its own.
 */
export function decodedRecord(text: string): string | undefined {
  const decoded = decode(decode(text.replace(/[\s>]/g, "")));
  return /pencil\W?games\W?record/i.test(decoded) ? decoded : undefined;
}

/** Whether a line goes on with the address so far, as opposed to starting a sentence. */
function continues(address: string, line: string): boolean {
  if (address.endsWith(".")) return /^\S*[=&%+#]/.test(line);
  // A line of letters alone is the end of a word that was cut, unless the address ends with a whole value.
  const isWhole = /(\d|first|second|boxes|toe|%3D[xo]|=[xo])$/.test(address);
  return /^\S*[=&%+#]|^[a-z-]{0,2}\d/.test(line) || (!isWhole && /^[a-z-]+\b/.test(line));
}

/** Each run of a text that could be one address, with the line breaks that a mail program put in it taken out. */
function addresses(text: string): string[] {
  const found = [""];
  for (const line of text.split(/[\r\n][\s>]*/)) {
    const [first = "", ...others] = line.trimEnd().split(/[\s"<>]+/);
    const last = found.pop() ?? "";
    const isUnderWay = /[/?#]/.test(last);
    found.push(...(isUnderWay && continues(last.slice(-10), first) ? [last + first] : [last, first]), ...others);
  }
  return found;
}

/** The fields in the query and the fragment of the first link that has any. */
export function linkedFields(text: string): Fields | undefined {
  const address = addresses(text).find((one) => FIRST_FIELD.test(one));
  if (address === undefined) return undefined;
  // The sentence round a link lends it its last marks.
  const end = address.split("").findLastIndex((character) => /[\w=]/.test(character));
  const query = address.slice(address.search(/[?#&]/), end + 1);
  return fieldsOf(new URLSearchParams(query.replace(/&amp;|[?#]/g, "&")));
}

/** The attributes of the first of our elements in some HTML, or a `setup` or `position` copied without its tag. */
export function attributeFields(text: string): Fields | undefined {
  const unquoted = text.replace(/^[> \t]*>/gm, "");
  const [, game, inside = unquoted, end] = TAG.exec(unquoted) ?? [];
  if (end === "") throw gameError("bad-record", "the text has a tag that is cut off: use the whole tag");
  const fields = fieldsOf(
    Array.from(inside.matchAll(ATTRIBUTE), ([, name = "", double, single, bare]) => [
      name,
      double ?? single ?? bare ?? "",
    ]),
  );
  if (game !== undefined) return { ...fields, game };
  return /\b(setup|position)=["\u201c']/.test(text) ? fields : undefined;
}
