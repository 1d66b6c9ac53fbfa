/** What is on a homework page whoever is working: its title and its choice of language. */

/** @import { Homework } from "./model.js" */

import { find } from "../dom.js";
import { say, useLanguage } from "./language.js";
import { LANGUAGES } from "./languages.js";

const choice = find("#language", HTMLSelectElement);

/**
 * @param {Homework | undefined} homework
 * @param {(string | null)[]} wanted Languages that come before the homework's own, and the device's.
 * @param {(language: string) => void} onChoice Called when the pupil has chosen another language.
 * @returns {void}
 */
export function showFrame(homework, wanted, onChoice) {
  /** @param {(string | null | undefined)[]} tags */
  function show(tags) {
    choice.value = useLanguage(tags.map((tag) => tag ?? ""));
    document.title = find("h1", HTMLElement).textContent = homework?.title || say("homework");
  }
  choice.replaceChildren(
    ...Object.entries(LANGUAGES).map(([tag, { name }]) => Object.assign(new Option(name, tag), { lang: tag })),
  );
  choice.onchange = () => {
    show([choice.value]);
    onChoice(choice.value);
  };
  show([...wanted, homework?.language, ...navigator.languages]);
}
