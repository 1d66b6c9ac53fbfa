// What the site learns from the package's published files while it is built.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../setup/shell.mjs";

/** The tests build the site on the package as it is installed. */
export const DIST = process.env.PENCIL_GAMES_DIST ?? join(ROOT, "dist");

/**
 * The value of `PUBLISHED` in demo/js/published.js.
 *
 * @returns {{ elements: object, languages: string[], themes: string[] }}
 */
export function describePackage() {
  const { modules } = JSON.parse(readFileSync(join(DIST, "custom-elements.json"), "utf8"));
  const elements = modules
    .flatMap(({ declarations }) => declarations)
    .map(({ tagName, attributes, events }) => [
      tagName,
      {
        attributes: attributes.map(({ name, description, pencilGames }) => ({ name, description, ...pencilGames })),
        events: events.map(({ name }) => name),
      },
    ]);
  const languages = readdirSync(join(DIST, "locales")).map((file) => basename(file, ".js"));
  const themes = readdirSync(join(DIST, "themes")).map((file) => basename(file, ".css"));
  return { elements: Object.fromEntries(elements), languages, themes };
}
