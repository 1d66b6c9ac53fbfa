// Builds the page for an iframe. Its script is a file of its own, because a strict CSP refuses an inline one.

import { copyFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transformSync } from "esbuild";
import { ROOT } from "../setup/shell.mjs";
import { readEvents } from "./tables.mjs";

/** The CSS of each theme, by name. It goes inside the script, because a strict CSP refuses a style sheet's file. */
function readThemes() {
  const folder = join(ROOT, "demo/themes");
  const minified = (file) => transformSync(readFileSync(join(folder, file)), { loader: "css", minify: true }).code;
  return Object.fromEntries(readdirSync(folder).map((file) => [basename(file, ".css"), minified(file)]));
}

/** Call it once the translations are built. */
export async function buildEmbed() {
  const locales = join(ROOT, "dist/locales");
  const languages = (existsSync(locales) ? readdirSync(locales) : []).map((file) => basename(file, ".js"));
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["js/embed/page.ts"],
    outfile: "dist/embed.js",
    define: {
      EVENT_NAMES: JSON.stringify(readEvents().map(({ name }) => name)),
      SHIPPED_LANGUAGES: JSON.stringify(languages),
      SHIPPED_THEMES: JSON.stringify(readThemes()),
    },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    logLevel: "warning",
  });
  copyFileSync(join(ROOT, "js/embed/embed.html"), join(ROOT, "dist/embed.html"));
}
