import type { Attributes } from "../wasm/api.js";
import type { Attribute } from "../wasm/protocol.js";

/** Each reflecting property, and its attribute. */
export const PROPERTIES = {
  size: "size",
  strategy: "strategy",
  level: "level",
  first: "first",
  opponent: "opponent",
  position: "position",
  goal: "goal",
  puzzle: "puzzle",
  record: "record",
  names: "names",
  seat: "seat",
  marks: "marks",
  readOnly: "readonly",
  coordinates: "coordinates",
  controls: "controls",
  storage: "storage",
  storageKey: "storage-key",
  seed: "seed",
  delay: "delay",
  label: "label",
} as const satisfies Record<string, Attribute>;

/** What React and Vue make of the prop `storageKey` on a server, or before the tag is defined. */
export const STORAGE_KEY_ALIAS = "storagekey";

/** The `id` is part of a save's key. */
export const OBSERVED = [...Object.values(PROPERTIES), STORAGE_KEY_ALIAS, "id"];

/** A record has no `%` or `+` of its own, so any that it has came from a trip through a URL. */
export function unescapeRecord(text: string): string {
  return new URLSearchParams(`record=${text.replaceAll("&", "%26")}`).get("record") ?? "";
}

/** A list of names as the attribute writes it, with quotes round any that holds a comma or a quote. */
export function joinNames(names: readonly (string | null | undefined)[]): string {
  const quoted = (name: string): string => (/^[\p{L}\p{N} ]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`);
  return names.map((name) => quoted(String(name ?? ""))).join(", ");
}

export function readAttributes(element: Element): Attributes {
  const entries = Object.values(PROPERTIES).map((name) => [name, element.getAttribute(name)]);
  const attributes = Object.fromEntries(entries) as Record<(typeof PROPERTIES)[keyof typeof PROPERTIES], string | null>;
  attributes["storage-key"] ??= element.getAttribute(STORAGE_KEY_ALIAS);
  attributes.record &&= unescapeRecord(attributes.record);
  return attributes;
}
