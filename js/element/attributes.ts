/** Reads the text of an element's attributes, for Rust to parse. */

import { ATTRIBUTE_NAMES, type AttributeName } from "../attributes.js";
import type { Attributes } from "../wasm/api.js";

/** What React and Vue make of the prop `storageKey` on a server, or before the tag is defined. */
export const STORAGE_KEY_ALIAS = "storagekey";

/** The `id` is part of a save's key. */
export const OBSERVED = [...ATTRIBUTE_NAMES, STORAGE_KEY_ALIAS, "id"];

/** A record has no `%` or `+` of its own, so any that it has came from a trip through a URL. */
export function unescapeRecord(text: string): string {
  return new URLSearchParams(`record=${text.replaceAll("&", "%26")}`).get("record") ?? "";
}

export function readAttribute(element: Element, name: AttributeName): string | null {
  return element.getAttribute(name) ?? (name === "storage-key" ? element.getAttribute(STORAGE_KEY_ALIAS) : null);
}

/** The return type makes the compiler check that the table has a row for every attribute that Rust reads. */
export function readAttributes(element: Element): Attributes {
  const entries = ATTRIBUTE_NAMES.map((name) => [name, readAttribute(element, name)]);
  const attributes = Object.fromEntries(entries) as Record<AttributeName, string | null>;
  attributes.record &&= unescapeRecord(attributes.record);
  return attributes;
}
