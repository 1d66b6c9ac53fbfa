/** Ticks off a lesson's exercises. The boards do the judging; a tick stays when its board is tried again. */

import { find } from "./dom.js";
import { onRemembered, recall, remember } from "./memory.js";

const exercises = [...document.querySelectorAll(".puzzle")];

/** @returns {void} */
function showProgress() {
  for (const exercise of exercises) if (recall(`solved:${exercise.id}`)) exercise.classList.add("solved");
  for (const link of document.querySelectorAll(".contents a")) {
    const section = find(link.getAttribute("href") ?? "", HTMLElement);
    link.classList.toggle("solved", section.matches(":has(.puzzle):not(:has(.puzzle:not(.solved)))"));
  }
  const solved = exercises.filter((exercise) => exercise.classList.contains("solved")).length;
  Object.assign(find("#progress progress", HTMLProgressElement), { max: exercises.length, value: solved });
  find("#progress span", HTMLElement).textContent = `${solved} of ${exercises.length} puzzles solved`;
}

for (const exercise of exercises) {
  /** @type {HTMLElement} */ (exercise).addEventListener("gameverdict", ({ detail }) => {
    if (detail.verdict !== "solved") return;
    exercise.classList.add("solved");
    remember(`solved:${exercise.id}`, "yes");
    showProgress();
  });
}
onRemembered(showProgress);
showProgress();
