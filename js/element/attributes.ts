import type { Attributes } from "../wasm/api.js";

/** Each reflecting property, and its attribute. */
export const PROPERTIES = {
  size: "size",
  strategy: "strategy",
  first: "first",
  opponent: "opponent",
  position: "position",
  readOnly: "readonly",
  coordinates: "coordinates",
  controls: "controls",
  storage: "storage",
  storageKey: "storage-key",
  seed: "seed",
  delay: "delay",
  label: "label",
} as const;

/** What React and Vue make of the prop `storageKey` on a server, or before the tag is defined. */
export const STORAGE_KEY_ALIAS = "storagekey";

export function readAttributes(element: Element): Attributes {
  const attributes = Object.fromEntries(Object.values(PROPERTIES).map((name) => [name, element.getAttribute(name)]));
  attributes["storage-key"] ??= element.getAttribute(STORAGE_KEY_ALIAS);
  return attributes;
}
