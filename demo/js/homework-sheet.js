/** Homework on paper: the pupils' sheet in the homework's language, and the teacher's answers. */

/** @import { Homework, Item, PuzzleItem } from "./homework/model.js" */

import { createGame } from "../dist/engine.js";
import { create, find, messageOf } from "./dom.js";
import { say, useLanguage } from "./homework/language.js";
import { readHomework } from "./homework/link.js";
import { stateAfter } from "./homework/marking.js";
import { optionsOf } from "./homework/model.js";
import { SIDE_NAMES, sheetItem } from "./sheets.js";
import { detailOf, nameOf, titleOf } from "./teach/describe.js";

const PROOF_TIME = 20_000;

const status = find("#status", HTMLElement);
const questions = find("#questions", HTMLElement);
const printing = find("#print", HTMLButtonElement);

/**
 * @param {Item} item
 * @returns {Promise<HTMLElement>}
 */
async function question(item) {
  if (item.kind === "lesson")
    return create("li", { className: "words" }, create("p", {}, `${say("lesson")}: ${item.title}`));
  if (item.kind === "match") {
    const task = say(item.goal === "win" ? "winMatch" : "drawMatch");
    const detail = create("p", { lang: "en", dir: "ltr" }, `${nameOf(item)}. ${detailOf(item)}.`);
    return create("li", { className: "words" }, create("p", {}, `${say("match")}: ${task}`), detail);
  }
  const { turn } = await stateAfter(item);
  const side =
    item.game === "tic-tac-toe"
      ? SIDE_NAMES[item.game][turn ?? ""]
      : say("player", { number: turn === "first" ? 1 : 2 });
  const task = say(item.goal === "win" ? "toWin" : "toDraw", { side: side ?? "" });
  const rule = item.game === "tic-tac-toe" && item.size.columns > 3 ? ` · ${say("fourInARow")}` : "";
  return sheetItem(item.game, { ...optionsOf(item), label: say("puzzle") }, task + rule);
}

/**
 * The link has no answers in it, so they are proven here.
 *
 * @param {PuzzleItem} puzzle
 * @returns {Promise<HTMLElement>}
 */
async function answer(puzzle) {
  const findings = await (await createGame(puzzle.game, optionsOf(puzzle))).analyze({ time: PROOF_TIME });
  const moves = findings.flatMap(({ move, outcome }) => (outcome === "win" || outcome === puzzle.goal ? move : []));
  const doubt = findings.some(({ outcome }) => outcome === null) ? " (some other moves are unproven)" : "";
  const shown = { ...optionsOf(puzzle), marks: moves.join(" "), label: "Answer" };
  return sheetItem(puzzle.game, shown, `${nameOf(puzzle)}: ${moves.join(", ")}${doubt}`);
}

/**
 * @param {Homework} homework
 * @returns {Promise<void>}
 */
async function fillSheets(homework) {
  useLanguage([homework.language, ...navigator.languages], questions);
  find("h2", HTMLElement, questions).textContent = homework.title || say("homework");
  find("#answers .about", HTMLElement).textContent = titleOf(homework);
  find("#turned", HTMLElement).hidden = !homework.isTurned;
  find("#sheets", HTMLElement).hidden = false;
  for (const [place, item] of homework.items.entries()) {
    find("ol", HTMLElement, questions).append(await question(item));
    if (item.kind !== "puzzle") continue;
    const shown = await answer(item);
    shown.style.counterReset = `puzzle ${place}`;
    find("#answers ol", HTMLElement).append(shown);
  }
}

/** @returns {Promise<void>} */
async function openAddress() {
  status.textContent = "Proving the answers…";
  find("#edit", HTMLAnchorElement).hash = location.hash;
  try {
    await fillSheets(readHomework(location.hash));
    status.textContent = "";
    printing.disabled = false;
  } catch (error) {
    status.textContent = messageOf(error);
  }
}

printing.addEventListener("click", () => print());
addEventListener("hashchange", () => location.reload());
if (location.hash) void openAddress();
