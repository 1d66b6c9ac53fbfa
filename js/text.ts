import type { Size } from "./types.js";

export type Textual = string | number | boolean | Size | readonly string[];

/** A property or an option as the text of an attribute, so that one parser reads them all. */
export function toText(value: Textual): string {
  if (typeof value !== "object") return String(value);
  return "columns" in value ? `${value.columns}x${value.rows}` : Array.from(value).join(" ");
}
