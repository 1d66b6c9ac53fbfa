/** A worked example: a board and its steps, shown one at a time. */

import { create, find } from "../dom.js";

/**
 * @param {Element} example
 * @returns {void}
 */
function addStepping(example) {
  const board = find("[position]", HTMLElement, example);
  const start = board.getAttribute("position");
  const steps = [...example.querySelectorAll("li")];
  const back = create("button", { type: "button", className: "button" }, "Back");
  const next = create("button", { type: "button", className: "button primary" }, "Next step");
  const place = create("span", { className: "note" });
  const spoken = create("span", { className: "spoken", role: "status" });
  let shown = 0;

  /** @param {number} index */
  function show(index) {
    shown = index;
    const moves = steps.slice(0, index + 1).map((step) => step.dataset.moves ?? "");
    board.setAttribute("position", [start, ...moves].join(" ").trim());
    board.setAttribute("marks", steps[index]?.dataset.marks ?? "");
    steps.forEach((step, at) => step.classList.toggle("shown", at === index));
    place.textContent = `${index + 1} of ${steps.length}`;
    // A button that is disabled would drop the focus.
    back.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === steps.length - 1));
  }

  /** @param {number} by */
  function move(by) {
    const step = steps[shown + by];
    if (!step) return;
    show(shown + by);
    spoken.textContent = step.textContent;
  }

  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  find("ol", HTMLElement, example).before(create("div", { className: "row" }, back, next, place, spoken));
  example.classList.add("stepped");
  show(0);
}

/**
 * @param {ParentNode} within
 * @returns {void}
 */
export function startExamples(within) {
  within.querySelectorAll(".example").forEach(addStepping);
}
