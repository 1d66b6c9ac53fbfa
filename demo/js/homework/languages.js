/** The languages of homework. */

import { findLanguage } from "../language-tags.js";
import ar from "./words/ar.js";
import de from "./words/de.js";
import en from "./words/en.js";
import es from "./words/es.js";
import fr from "./words/fr.js";
import hi from "./words/hi.js";
import it from "./words/it.js";
import ja from "./words/ja.js";
import nl from "./words/nl.js";
import pt from "./words/pt.js";
import ru from "./words/ru.js";
import zh from "./words/zh.js";

/** @type {Record<string, { name: string, words: typeof en }>} */
export const LANGUAGES = {
  en: { name: "English", words: en },
  ar: { name: "العربية", words: ar },
  de: { name: "Deutsch", words: de },
  es: { name: "Español", words: es },
  fr: { name: "Français", words: fr },
  hi: { name: "हिन्दी", words: hi },
  it: { name: "Italiano", words: it },
  ja: { name: "日本語", words: ja },
  nl: { name: "Nederlands", words: nl },
  pt: { name: "Português", words: pt },
  ru: { name: "Русский", words: ru },
  zh: { name: "简体中文", words: zh },
};

/**
 * @param {readonly string[]} wanted Language tags, the most wanted first.
 * @returns {string}
 */
export function bestLanguage(wanted) {
  return wanted.map((tag) => findLanguage(Object.keys(LANGUAGES), tag)).find(Boolean) ?? "en";
}
