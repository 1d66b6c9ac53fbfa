/** A sheet of proven puzzles to print, with the answers on the next. The sheet's number decides the puzzles. */

import { createGame } from "../dist/engine.js";
import { find } from "./dom.js";
import { TITLES } from "./games.js";
import { IDEAS, ideaNamed, knownIdea } from "./ideas.js";
import { choose, chosen, chosenGame, form, readAddress, writeAddress } from "./puzzle-choice.js";
import { differentPuzzles } from "./puzzle-series.js";
import { SIDE_NAMES, ruleOf, sheetItem } from "./sheets.js";

const questions = find("#questions ol", HTMLElement);
const answers = find("#answers ol", HTMLElement);
const status = find("#status", HTMLElement);
const printing = find("#print", HTMLButtonElement);

let making = new AbortController();

/**
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function fillSheets(signal) {
  const [game, size, count, sheet] = [chosenGame(), chosen("size"), Number(chosen("count")), Number(chosen("sheet"))];
  const difficulty = /** @type {"easy" | "medium" | "hard"} */ (chosen("grade"));
  const about = [TITLES[game], `${size} × ${size}`, difficulty, ideaNamed(chosen("idea"))?.title, `sheet ${sheet}`];
  for (const title of document.querySelectorAll(".sheet .about")) title.textContent = about.filter(Boolean).join(" · ");
  find("#sheets", HTMLElement).dataset.rows = String(Math.ceil(count / 3));
  find("#rule", HTMLElement).textContent = ruleOf(game, Number(size));

  status.textContent = "Making the puzzles…";
  const options = { size, difficulty, idea: knownIdea(chosen("idea")), seed: sheet, signal };
  let made = 0;
  for await (const { position, goal, solutions, idea } of differentPuzzles(game, options, count)) {
    made++;
    const { turn } = (await createGame(game, { size, position })).state;
    const task = `${SIDE_NAMES[game][turn ?? ""]} to move and ${goal}`;
    const question = await sheetItem(game, { size, position, label: `Puzzle ${made}` }, task);
    const marked = { size, position, label: `Answer ${made}`, marks: solutions.join(" ") };
    const answer = await sheetItem(game, marked, `${IDEAS[idea].title}: ${solutions.join(", ")}`);
    signal.throwIfAborted();
    questions.append(question);
    answers.append(answer);
  }
  signal.throwIfAborted();
  status.textContent = made < count ? `Only ${made} different puzzles were found. A larger board has more.` : "";
  printing.disabled = false;
}

/** @returns {void} */
function make() {
  making.abort();
  making = new AbortController();
  const { signal } = making;
  questions.replaceChildren();
  answers.replaceChildren();
  printing.disabled = true;
  if (!form.checkValidity()) {
    status.textContent = "A sheet’s number is a whole number from 1 to 99999.";
    return;
  }
  writeAddress();
  fillSheets(signal).catch((/** @type {Error} */ error) => {
    if (!signal.aborted) status.textContent = `The puzzles could not be made: ${error.message}.`;
  });
}

/** @returns {void} */
function pickSheet() {
  choose("sheet", String(1 + Math.floor(Math.random() * 9999)));
}

form.addEventListener("input", make);
printing.addEventListener("click", () => print());
find("#another", HTMLElement).addEventListener("click", () => {
  pickSheet();
  make();
});
pickSheet();
readAddress();
make();
