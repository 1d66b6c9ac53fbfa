/** A design as a page that holds its script, theme and translation, and so works from a memory stick. */

/** @import { Offer } from "./exports.js" */

import { titleOf } from "./design.js";
import { element } from "./exports.js";
import { escapeHtml, openingTag } from "./markup.js";
import { fetchFile } from "./site-files.js";

/**
 * @param {"script" | "style"} tag
 * @param {string} path
 * @returns {Promise<string>}
 */
async function inline(tag, path) {
  const text = await (await fetchFile(path)).text();
  // Either of these inside a string of the script would change where the browser takes the script to end.
  return `<${tag}>${text.replace(/<(?=\/script|!--)/gi, "\\x3c")}</${tag}>`;
}

/**
 * @param {Offer} offer
 * @returns {Promise<string>}
 */
export async function oneFile(offer) {
  const { game, theme, lang } = offer.design;
  const title = escapeHtml(titleOf(offer.design));
  const [style, translation, script] = await Promise.all([
    theme && inline("style", `dist/themes/${theme}.css`),
    lang && inline("script", `dist/locales/${lang}.js`),
    inline("script", `dist/${game}.js`),
  ]);
  const lines = [
    "<!doctype html>",
    openingTag("html", { lang: lang || "en" }),
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${title}</title>`,
    "<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif } h1 { font-size: 1.5rem; text-align: center }</style>",
    style,
    "<main>",
    `<h1 dir="auto">${title}</h1>`,
    element(offer),
    "</main>",
    translation,
    script,
    "</html>\n",
  ];
  return lines.filter(Boolean).join("\n");
}
