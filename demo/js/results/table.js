/** The table of pupils by tasks. */

/** @import { Register } from "./register.js" */

import { create, find } from "../dom.js";
import { SIGNS, scoreOf } from "../homework/marking.js";
import { tasksOf } from "../homework/model.js";
import words from "../homework/words/en.js";
import { counted, nameOf } from "../teach/describe.js";
import { showMoves } from "./moves.js";
import { ideasByDifficulty } from "./summary.js";

const table = find("#table", HTMLTableElement);
/** A long table is drawn a part at a time, so that the page keeps answering. */
const CELLS_AT_ONCE = 600;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let drawing;

/**
 * @param {Register} register
 * @returns {void}
 */
function showIdeas({ homework, rows }) {
  const ideas = ideasByDifficulty(homework, rows);
  const [first] = ideas;
  const hardest = ideas.filter(
    ({ tries, unaided }) => first && unaided < tries && unaided * first.tries === first.unaided * tries,
  );
  const titles = hardest.map(({ title }) => `“${title}”`).join(" and ");
  find("#hardest", HTMLElement).textContent = titles ? `The class found ${titles} hardest.` : "";
  find("#ideas", HTMLElement).replaceChildren(
    ...ideas.map(({ title, tries, unaided }) => {
      const bar = create("meter", { max: tries, value: unaided });
      bar.setAttribute("aria-hidden", "true");
      return create(
        "li",
        {},
        create("b", {}, title),
        bar,
        create("span", { className: "note" }, `${unaided} of ${tries} solved unaided`),
      );
    }),
  );
}

/**
 * @param {Register} register
 * @returns {void}
 */
export function showTable(register) {
  const { homework, rows } = register;
  const tasks = tasksOf(homework);
  const titles = tasks.map((task) => `${homework.items.indexOf(task) + 1}. ${nameOf(task)}`);
  find("#class", HTMLElement).hidden = rows.length === 0;
  find("#class h2", HTMLElement).textContent = counted(rows.length, "pupil");
  find("#namesakes", HTMLElement).hidden = rows.every(({ label, work }) => label === work.name);
  showIdeas(register);

  const heads = ["Pupil", ...titles, "Score"].map((title) => create("th", { scope: "col" }, title));
  const totals = tasks.map((_, index) =>
    create("td", {}, String(rows.filter(({ results }) => results[index] === "unaided").length)),
  );
  const body = create("tbody", {});
  table.replaceChildren(
    create("thead", {}, create("tr", {}, ...heads)),
    body,
    create("tfoot", {}, create("tr", {}, create("th", { scope: "row" }, words.unaided), ...totals, create("td", {}))),
  );

  /** @param {number} from */
  function drawRows(from) {
    const until = from + Math.ceil(CELLS_AT_ONCE / (tasks.length + 2));
    for (const { label, work, results } of rows.slice(from, until)) {
      const cells = results.map((result, index) => {
        const open = () => void showMoves(homework, work, index, { heading: `${label}: ${titles[index]}`, result });
        const button = create("button", { type: "button", className: result, onclick: open }, SIGNS[result]);
        button.setAttribute("aria-label", words[result]);
        return create("td", {}, button);
      });
      body.append(
        create(
          "tr",
          {},
          create("th", { scope: "row" }, create("bdi", {}, label)),
          ...cells,
          create("td", {}, String(scoreOf(results))),
        ),
      );
    }
    table.setAttribute("aria-busy", String(until < rows.length));
    if (until < rows.length) drawing = setTimeout(drawRows, 0, until);
  }
  clearTimeout(drawing);
  drawRows(0);
}
