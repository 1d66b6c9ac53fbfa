/** The homework that a teacher has given out from this device, and the codes that have come back. */

/** @import { SetHomework } from "../homework/model.js" */

import { create, find } from "../dom.js";
import { LinkError, readHomework, writeFragment } from "../homework/link.js";
import { forget, namesStartingWith, recall, remember } from "../memory.js";
import { counted, titleOf } from "./describe.js";

/** @typedef {{ homework: SetHomework, fragment: string, day: string }} Entry */

/**
 * @param {string} fragment
 * @returns {void}
 */
export function shelve(fragment) {
  const name = `homework:${readHomework(fragment).id}`;
  if (recall(name) === null) remember(name, `${new Date().toISOString()} ${fragment}`);
}

/**
 * @param {number | string | undefined} id
 * @returns {Entry | undefined}
 */
export function shelved(id) {
  const [day = "", fragment = ""] = recall(`homework:${id}`)?.split(" ") ?? [];
  try {
    return { homework: readHomework(fragment), fragment, day };
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

/** @type {(id: number) => string} */
export const keptCodes = (id) => recall(`codes:${id}`) ?? "";

/** @type {(id: number, codes: string[]) => boolean} */
export const keepCodes = (id, codes) => remember(`codes:${id}`, codes.join("\n"));

/** @type {(id: number) => void} */
export const eraseCodes = (id) => forget(`codes:${id}`);

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function row({ homework, fragment, day }) {
  const date = new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
  const about = create("span", { className: "note" }, `${counted(homework.items.length, "item")} · ${date}`);
  const erase = create("button", { type: "button", className: "button" }, "Erase");
  erase.addEventListener("click", () => {
    if (!confirm(`Erase “${titleOf(homework)}” and its results from this device? Its link will still work.`)) return;
    forget(`homework:${homework.id}`);
    eraseCodes(homework.id);
    showLibrary();
  });
  const results = create("a", { className: "button", href: `results.html#${fragment}` }, "Results");
  const copy = create("a", { className: "button", href: `teach.html#${fragment}` }, "Open a copy");
  const words = create("p", {}, create("b", { dir: "auto" }, titleOf(homework)), about);
  return create("li", {}, words, create("div", { className: "row" }, results, copy, erase));
}

/** @returns {void} */
export function showLibrary() {
  const entries = namesStartingWith("homework:").flatMap((name) => shelved(name.split(":")[1]) ?? []);
  entries.sort((one, other) => other.day.localeCompare(one.day));
  find("#library", HTMLElement).replaceChildren(...entries.map(row));
}

/**
 * Sends a link that is pasted into the page's form on to this page's own address.
 *
 * @returns {void}
 */
export function acceptPastedLink() {
  const [form, field] = [find("#open", HTMLFormElement), find("#pasted-link", HTMLInputElement)];
  const problem = find(".problem", HTMLElement, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      location.hash = writeFragment(readHomework(field.value));
      field.value = problem.textContent = "";
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      problem.textContent = error.message;
    }
  });
}
