// Builds the page for an iframe. Its script is a file of its own, because a strict CSP refuses an inline one.

import { copyFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../setup/shell.mjs";
import { banner } from "./banner.mjs";
import { OPTIONS } from "./bundle.mjs";
import { readEvents } from "./tables.mjs";
import { THEMES } from "./themes.mjs";

/** Each published theme, by name. It goes inside the script, because a strict CSP refuses a style sheet's file. */
function readThemes() {
  return Object.fromEntries(THEMES.map((name) => [name, readFileSync(join(ROOT, `dist/themes/${name}.css`), "utf8")]));
}

/** Call it once the translations and the themes are built. */
export async function buildEmbed() {
  const locales = join(ROOT, "dist/locales");
  const languages = (existsSync(locales) ? readdirSync(locales) : []).map((file) => basename(file, ".js"));
  await build({
    ...OPTIONS,
    entryPoints: ["js/embed/page.ts"],
    outfile: "dist/embed.js",
    define: {
      EVENT_NAMES: JSON.stringify(readEvents().map(({ name }) => name)),
      SHIPPED_LANGUAGES: JSON.stringify(languages),
      SHIPPED_THEMES: JSON.stringify(readThemes()),
    },
    format: "iife",
    banner: { js: banner() },
  });
  copyFileSync(join(ROOT, "js/embed/embed.html"), join(ROOT, "dist/embed.html"));
}
