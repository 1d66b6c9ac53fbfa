/** Who is at this device. Each name has its own work, and the page never shows which names have any. */

/** @import { SetHomework, Work } from "./model.js" */

import { replaceAddress } from "../address.js";
import { find } from "../dom.js";
import { forget, recall, remember } from "../memory.js";
import { readWork, writeCode } from "./code.js";
import { Desk } from "./desk.js";
import { showFrame } from "./frame.js";
import { say } from "./language.js";
import { foldName, newWork, tidyName } from "./model.js";

const form = find("#sign-in", HTMLFormElement);
const field = find("#name", HTMLInputElement);
const known = find("#known", HTMLElement);
const problem = find("#problem", HTMLElement);

/**
 * The pupil and the language last in this tab's history, so that a reload keeps them and a fresh visit asks again.
 *
 * @param {{ name?: string, language?: string }} change
 * @returns {void}
 */
function noteInHistory(change) {
  replaceAddress(location.href, { ...history.state, ...change });
}

/**
 * @param {SetHomework} homework
 * @returns {void}
 */
export function askWhoIsThere(homework) {
  /** @type {Desk | undefined} */
  let desk;
  let name = "";
  const key = () => `work:${homework.id}:${foldName(name)}`;
  const read = () => readWork(homework, recall(key()) ?? "");
  const write = (/** @type {Work} */ work) => remember(key(), writeCode(homework, work));

  /** @param {string} [advice] */
  function ask(advice = "") {
    known.hidden = true;
    form.hidden = false;
    problem.textContent = advice;
    field.focus();
  }

  function sitDown() {
    const kept = read();
    if (!kept && recall(key()) !== null) return ask(say("unreadable"));
    const work = kept ?? newWork(homework, name);
    form.hidden = known.hidden = true;
    field.value = find("p", HTMLElement, known).textContent = "";
    // Writing at once claims the name, and shows before any work is done whether it can be kept.
    problem.textContent = write(work) ? "" : say("notSaved");
    noteInHistory({ name });
    desk = new Desk(homework, work, { read, write });
    desk.open().catch(() => (problem.textContent = say("failed")));
  }

  function leave() {
    desk?.close();
    desk = undefined;
    noteInHistory({ name: "" });
    ask();
  }

  // The marks isolate the name, which may run in the other direction.
  const askIfKnown = () =>
    (find("p", HTMLElement, known).textContent = say("knownName", { name: `\u2068${name}\u2069` }));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    name = tidyName(field.value);
    if (!name) return ask(say("needName"));
    if (recall(key()) === null) return sitDown();
    problem.textContent = "";
    askIfKnown();
    form.hidden = true;
    known.hidden = false;
    known.focus();
  });
  find("#mine", HTMLElement).addEventListener("click", sitDown);
  find("#not-mine", HTMLElement).addEventListener("click", () => ask(say("changeName")));
  find("#change-pupil", HTMLElement).addEventListener("click", () => {
    // Work that could not be saved would go with the pupil.
    if (read() || confirm(say("askErase"))) leave();
  });
  find("#erase", HTMLElement).addEventListener("click", () => {
    if (!confirm(say("askErase"))) return;
    leave();
    forget(key());
  });

  showFrame(homework, [history.state?.language], (language) => {
    noteInHistory({ language });
    if (!known.hidden) askIfKnown();
    desk?.label();
  });
  name = history.state?.name ?? "";
  if (name && read()) sitDown();
  else form.hidden = false;
}
