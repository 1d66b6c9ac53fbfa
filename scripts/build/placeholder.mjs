// Publishes the style sheet that holds a game's place until it is ready.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { banner } from "./banner.mjs";
import { lowerCss } from "./css.mjs";

/** @param {string} dist */
export function writePlaceholder(dist) {
  writeFileSync(join(dist, "pencil-games.css"), `${banner()}\n${lowerCss("js/styles/placeholder.css")}\n`);
}
