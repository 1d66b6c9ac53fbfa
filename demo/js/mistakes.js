/** The My mistakes page: sets the mistakes that are due, one at a time. */

/** @import { State } from "../dist/index.js" */
/** @import { Mistake } from "./mistakes/list.js" */

import { createGame } from "../dist/engine.js";
import { dayInWords } from "./days.js";
import { find, messageOf } from "./dom.js";
import { afterMiss, afterUnaidedSolution, dueMistakes, isSame } from "./mistakes/list.js";
import { changeMistakes, eraseMistakes, storedMistakes } from "./mistakes/store.js";

const stage = find("#stage", HTMLElement);
const heading = find("#heading", HTMLElement);
const problem = find("#problem", HTMLElement);
const outcome = find("#outcome", HTMLElement);
const next = find("#next", HTMLButtonElement);

/** @type {Mistake | undefined} */
let onShow;

/** @returns {void} */
function showCounts() {
  const list = storedMistakes();
  const due = dueMistakes(list ?? [], new Date()).length;
  const [soonest] = (list ?? []).map((mistake) => mistake.due).sort();
  let summary = soonest
    ? `Nothing is due today. You have ${list?.length} on your list, and the next comes back on ${dayInWords(soonest)}.`
    : "There is nothing on your list.";
  if (due > 0) summary = `${due} to do today, of ${list?.length} on your list.`;
  if (!list) summary = "Your list cannot be read. It may be from a newer version of this site.";
  find("#summary", HTMLElement).textContent = summary;
  find("#erase", HTMLElement).hidden = list?.length === 0;
  next.hidden = due === 0 || !outcome.textContent;
}

/**
 * The first verdict that ends a try counts, and later tries at the same board change nothing.
 *
 * @param {Mistake} mistake
 * @param {State} state
 * @returns {void}
 */
function judge(mistake, { verdict, assisted }) {
  if (outcome.textContent || (verdict !== "missed" && verdict !== "solved")) return;
  const update = verdict === "solved" && !assisted ? afterUnaidedSolution : afterMiss;
  const isStored = changeMistakes((list) => update(list, mistake, new Date()));
  const due = storedMistakes()?.find((known) => isSame(known, mistake))?.due;
  outcome.textContent = due
    ? `This one comes back on ${dayInWords(due)}.`
    : "You have learnt this one, so it leaves your list.";
  if (!isStored) outcome.textContent = "This browser could not save that, so this one is still due.";
  showCounts();
}

/** @returns {Promise<void>} */
async function showNext() {
  const [mistake] = dueMistakes(storedMistakes() ?? [], new Date());
  onShow = mistake;
  outcome.textContent = problem.textContent = "";
  stage.replaceChildren();
  find("main", HTMLElement).classList.toggle("empty", !mistake);
  find(".board", HTMLElement).hidden = find("#drop", HTMLElement).hidden = !mistake;
  showCounts();
  if (!mistake) return;
  try {
    const { game, size, setup, position } = mistake;
    const start = { size, position, ...(setup && { setup }) };
    const goal = mistake.goal ?? (await (await createGame(game, start)).hint({ time: Infinity })).outcome;
    if (onShow !== mistake) return;
    const board = Object.assign(document.createElement(game), start, {
      goal,
      storage: "none",
      controls: "hint review",
      coordinates: true,
    });
    for (const type of /** @type {const} */ (["gameverdict", "gameover"]))
      board.addEventListener(type, ({ detail }) => judge(mistake, detail.state));
    stage.replaceChildren(board);
  } catch (error) {
    problem.textContent = `This one cannot be shown: ${messageOf(error)}.`;
  }
}

next.addEventListener("click", () => showNext().then(() => heading.focus()));
find("#drop", HTMLElement).addEventListener("click", () => {
  changeMistakes((list) => list.filter((mistake) => !onShow || !isSame(mistake, onShow)));
  void showNext();
});
find("#erase", HTMLElement).addEventListener("click", () => {
  if (!confirm("Erase your whole list of mistakes from this device?")) return;
  eraseMistakes();
  void showNext();
});
// A tab that was left open overnight has new ones to set.
document.addEventListener("visibilitychange", () => (onShow ? showCounts() : showNext()));
void showNext();
