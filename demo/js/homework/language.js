/** The language of what a pupil sees: the words round the board, and the board's own. */

import { siteAddress } from "../site-address.js";
import { LANGUAGES, bestLanguage } from "./languages.js";

/** @typedef {keyof typeof import("./words/en.js").default} Word */

let current = "en";
const loaded = new Set([current]);

/**
 * @param {Word} word
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(word, values = {}) {
  return (LANGUAGES[current]?.words[word] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Sets the language of an element, and fills in whatever has `data-word` inside it.
 *
 * @param {readonly string[]} wanted Language tags, the most wanted first.
 * @param {HTMLElement} [root]
 * @returns {string} The language that was chosen.
 */
export function useLanguage(wanted, root = document.documentElement) {
  current = bestLanguage(wanted);
  root.lang = current;
  root.dir = current === "ar" ? "rtl" : "ltr";
  for (const element of root.querySelectorAll("[data-word]"))
    element.textContent = say(/** @type {Word} */ (element.getAttribute("data-word")));
  if (!loaded.has(current)) {
    loaded.add(current);
    document.head.append(Object.assign(document.createElement("script"), { src: siteAddress(localeFile(current)) }));
  }
  return current;
}

/**
 * @param {string} language
 * @returns {string} The boards' translation, from the site's root.
 */
export function localeFile(language) {
  return `dist/locales/${language}.js`;
}
