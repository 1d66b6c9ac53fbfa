import type { Size } from "./types.js";

export type Textual = string | number | boolean | Size | readonly (string | number)[];

/** A property or an option as the text of an attribute, so that one parser reads them all. */
export function toText(value: Textual): string {
  if (typeof value !== "object") return String(value);
  if ("columns" in value) return `${value.columns}x${value.rows}`;
  // Any other object must come out as text that the parser refuses, since empty text would mean the default.
  return Symbol.iterator in value ? Array.from(value).join(" ") : Object.prototype.toString.call(value);
}
