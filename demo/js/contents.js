/** The contents of the course: what is done, and where to go on. */

import { eraseProgress, hasProgress, standingIn } from "./course/progress.js";
import { find } from "./dom.js";
import { onRemembered } from "./memory.js";
import { showDueMistakes } from "./mistakes/reminder.js";

const erase = find("#erase", HTMLElement);

/**
 * Each game's lessons were once one page at this address, so a link to a part of that page goes on to its lesson.
 *
 * @returns {void}
 */
function followAnchor() {
  const anchor = location.hash.slice(1);
  const item = [...document.querySelectorAll("li")].find(
    ({ dataset }) => anchor && dataset.anchors?.split(" ").includes(anchor),
  );
  if (item) location.replace(`${find("a", HTMLAnchorElement, item).href}#${anchor}`);
}

/**
 * @param {Element} course One game's section.
 * @returns {void}
 */
function showCourse(course) {
  const lessons = [...course.querySelectorAll("li")].map((item) => {
    const puzzles = item.dataset.puzzles?.split(" ") ?? [];
    return { item, count: puzzles.length, ...standingIn({ name: item.dataset.lesson ?? "", puzzles }) };
  });
  const next = lessons.find(({ isDone }) => !isDone);
  for (const { item, count, solved, hasPassed, isStarted, isDone } of lessons) {
    const part = `${solved} of ${count} puzzles solved · match ${hasPassed ? "done" : "to do"}`;
    find(".standing", HTMLElement, item).textContent = isDone
      ? "Done"
      : isStarted
        ? part
        : `${count} puzzles and a match`;
    item.classList.toggle("done", isDone);
    item.classList.toggle("next", item === next?.item);
  }
  const onward = find(".onward", HTMLAnchorElement, course);
  onward.hidden = !next;
  if (!next) return;
  const { href, textContent: title } = find("a", HTMLAnchorElement, next.item);
  onward.href = href;
  onward.textContent = `${lessons.some(({ isStarted }) => isStarted) ? "Go on" : "Start"}: ${title}`;
}

/** @returns {void} */
function show() {
  document.querySelectorAll("[data-game]").forEach(showCourse);
  erase.hidden = !hasProgress();
  showDueMistakes();
}

erase.addEventListener("click", () => {
  if (!confirm("Erase your ticks and your saved boards, in the lessons of both games?")) return;
  eraseProgress();
  show();
});
addEventListener("hashchange", followAnchor);
// The Back button may bring this page out of the browser's cache, as it was before the lesson.
addEventListener("pageshow", show);
onRemembered(show);
followAnchor();
show();
