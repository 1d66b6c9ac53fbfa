/** The page where a teacher makes homework. The address holds the draft, so a reload or a bookmark keeps it. */

/** @import { Item } from "./homework/model.js" */

import { replaceAddress } from "./address.js";
import { find } from "./dom.js";
import { LANGUAGES } from "./homework/languages.js";
import { LinkError, readHomework, writeFragment } from "./homework/link.js";
import { tasksOf, tidyTitle } from "./homework/model.js";
import { startAdding } from "./teach/adding.js";
import { offerHomework } from "./teach/giving-out.js";
import { showItems } from "./teach/item-list.js";
import { acceptPastedLink, showLibrary } from "./teach/library.js";

const title = find("#title", HTMLInputElement);
const language = find("#language", HTMLSelectElement);
const turning = find("#turned", HTMLInputElement);
const problem = find("#problem", HTMLElement);

/** @type {Item[]} */
let items = [];

/** @returns {string} The draft as a fragment, or nothing if it is empty. */
function showDraft() {
  const homework = { title: tidyTitle(title.value), language: language.value, isTurned: turning.checked, items };
  const fragment = items.length > 0 || homework.title ? writeFragment(homework) : "";
  showItems(items, change);
  offerHomework(tasksOf(homework).length > 0 ? fragment : "");
  return fragment;
}

/**
 * @param {Item[]} changed
 * @returns {void}
 */
function change(changed) {
  items = changed;
  problem.textContent = "";
  const fragment = showDraft();
  replaceAddress(fragment ? `#${fragment}` : location.pathname);
}

/** @returns {void} */
function openAddress() {
  try {
    const homework = location.hash
      ? readHomework(location.hash)
      : { title: "", language: "", isTurned: false, items: [] };
    ({ title: title.value, language: language.value, isTurned: turning.checked, items } = homework);
    problem.textContent = "";
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    problem.textContent = error.message;
  }
  showDraft();
}

language.append(
  ...Object.entries(LANGUAGES).map(([tag, { name }]) => Object.assign(new Option(name, tag), { lang: tag })),
);
for (const field of [title, language, turning]) field.addEventListener("input", () => change(items));
addEventListener("hashchange", () => {
  openAddress();
  title.focus();
});
startAdding(
  () => items,
  (added) => change([...items, ...added]),
);
acceptPastedLink();
showLibrary();
openAddress();
