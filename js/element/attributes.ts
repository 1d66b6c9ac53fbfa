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

export function readAttributes(element: Element): Attributes {
  return Object.fromEntries(Object.values(PROPERTIES).map((name) => [name, element.getAttribute(name)]));
}
