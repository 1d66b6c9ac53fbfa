import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { DIST } from "./package.mjs";

const contents = ["common", "dots", "tictactoe"].map((name) => `export * from "./js/messages/${name}.ts";`).join("");
const { outputFiles } = await build({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  format: "esm",
  write: false,
});
const tables = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** Every message, by its key. */
export const ENGLISH = Object.assign({}, ...Object.values(tables));

/** Each published translation: its file's text, and the messages that running it registers. */
export const LOCALES = readdirSync(join(DIST, "locales")).map((file) => {
  const [lang, source] = [basename(file, ".js"), readFileSync(join(DIST, "locales", file), "utf8")];
  const { tables } = runInNewContext(`${source}; globalThis[Symbol.for("pencil-games.translations")]`);
  const messages = Object.fromEntries(tables.get(lang));
  return { lang, source, messages };
});

/** The text of each plural form of a message, or its only text. */
export function forms(message) {
  return typeof message === "string" ? [message] : Object.values(message);
}

export function placeholders(text) {
  return [...new Set(text.match(/\{\w+\}/g))].sort();
}
