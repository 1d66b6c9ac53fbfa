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
  const [table] = tables.values();
  const messages = Object.fromEntries(table);
  return { lang, source, messages };
});

/** Language tags, by the file that each must find wherever one is chosen. Those under `en` find none. */
export const TAGS = {
  zh: ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "ZH_cn"],
  pt: ["pt-BR", "pt-PT"],
  nl: ["nl-BE"],
  ja: ["ja-Hira"],
  en: ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "fi"],
};

/** The text of each plural form of a message, or its only text. */
export function forms(message) {
  return typeof message === "string" ? [message] : Object.values(message);
}

export function placeholders(text) {
  return [...new Set(text.match(/\{\w+\}/g))].sort();
}
