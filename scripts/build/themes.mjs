// Publishes the themes in js/themes/.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../setup/shell.mjs";
import { banner } from "./banner.mjs";
import { lowerCss } from "./css.mjs";

export const THEMES = readdirSync(join(ROOT, "js/themes")).map((file) => basename(file, ".css"));

/**
 * They are not minified, because people start their own themes from them.
 *
 * @param {string} folder
 */
export function writeThemes(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of THEMES) {
    const css = lowerCss(`js/themes/${name}.css`, { minify: false });
    writeFileSync(join(folder, `${name}.css`), `${banner(`Put class="theme-${name}" on a game.`)}\n${css}`);
  }
}
