import { type Textual, toText } from "../text.js";
import { joinNames } from "./properties.js";

/** The argument of `configure()`, with each value as the text of its attribute. `null` if it is no object. */
export function settingsAsText(settings: unknown): Record<string, string> | null {
  if (typeof settings !== "object" || !settings || Array.isArray(settings)) return null;
  const given = Object.entries(settings as Record<string, Textual | null | undefined>).flatMap(([name, value]) => {
    if (name === "names" && Array.isArray(value)) return [[name, joinNames(value)] as const];
    return value === undefined || value === null ? [] : [[name, toText(value)] as const];
  });
  return Object.fromEntries(given);
}
