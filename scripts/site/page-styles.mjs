// An Eleventy plugin that writes the site's style sheets, lowered to the oldest browsers.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lowerCss } from "../build/css.mjs";
import { THEMES, writeThemes } from "../build/themes.mjs";

/** @param {import("@11ty/eleventy/UserConfig").default} eleventy */
export function pageStyles(eleventy) {
  eleventy.addGlobalData("themes", THEMES);
  eleventy.on("eleventy.after", ({ directories: { input, output } }) => {
    mkdirSync(join(output, "css"), { recursive: true });
    for (const file of readdirSync(join(input, "css")))
      writeFileSync(join(output, "css", file), lowerCss(join(input, "css", file)));
    // The site's pages link to dist/themes/. Other people's pages have links to this address.
    writeThemes(join(output, "themes"));
  });
}
