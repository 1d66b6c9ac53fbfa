/** The form that makes items for homework. */

/** @import { Difficulty, GameName } from "../../dist/engine.js" */
/** @import { Item, Start } from "../homework/model.js" */

import { fetchLesson } from "../course/lesson-page.js";
import { find, messageOf } from "../dom.js";
import { MOST_ITEMS } from "../homework/model.js";
import { agreeOnIdea, listIdeas } from "../idea-field.js";
import { knownIdea } from "../ideas.js";
import { differentPuzzles } from "../puzzle-series.js";
import { counted } from "./describe.js";
import { ownPosition, showOwnBoard } from "./own-position.js";

const form = find("#adding", HTMLFormElement);
const status = find("#added", HTMLElement);
const problem = find("#add-problem", HTMLElement);

/** @type {(name: string) => string} */
const chosen = (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name)).value;

/** @returns {Start} */
function emptyBoard() {
  const side = Number(chosen("size"));
  return {
    game: /** @type {GameName} */ (chosen("game")),
    size: { columns: side, rows: side },
    setup: "",
    position: [],
  };
}

/**
 * @param {Item[]} present
 * @returns {Promise<Item[]>}
 */
async function makePuzzles(present) {
  const board = emptyBoard();
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const options = {
    size: board.size,
    difficulty: /** @type {Difficulty} */ (chosen("grade")),
    idea: knownIdea(chosen("idea")),
    seed,
  };
  const taken = present.flatMap((item) => (item.kind === "puzzle" ? item.position.join(" ") : []));
  /** @type {Item[]} */
  const items = [];
  for await (const { position, goal, idea } of differentPuzzles(board.game, options, Number(chosen("count")), taken))
    items.push({ kind: "puzzle", ...board, position: position.split(" "), goal, idea });
  if (items.length === 0) throw new Error("This board has no more puzzles of that kind. A larger one has.");
  return items;
}

/** @returns {Item} */
function makeMatch() {
  const board = emptyBoard();
  const opponent =
    board.game === "dots-and-boxes"
      ? { strategy: "ladder", level: Number(chosen("level")) }
      : { strategy: chosen("strategy"), level: null };
  return { kind: "match", ...board, goal: opponent.strategy === "unbeatable" ? "draw" : "win", ...opponent };
}

/**
 * @param {Item[]} present
 * @returns {Promise<Item[]>}
 */
async function makeItems(present) {
  if (chosen("kind") === "lesson") return (await fetchLesson(chosen("lesson"))).items;
  if (chosen("kind") === "puzzles") return makePuzzles(present);
  return [chosen("kind") === "own" ? await ownPosition() : makeMatch()];
}

/**
 * @param {string} changed The name of a field.
 * @returns {void}
 */
function showFields(changed) {
  problem.textContent = "";
  const note = agreeOnIdea(form, changed);
  status.textContent = chosen("kind") === "puzzles" ? note : "";
  for (const field of form.querySelectorAll("[data-kinds]")) {
    const { kinds = "", game = chosen("game") } = /** @type {HTMLElement} */ (field).dataset;
    field.toggleAttribute("hidden", !kinds.split(" ").includes(chosen("kind")) || game !== chosen("game"));
  }
  if (chosen("kind") === "own") showOwnBoard(emptyBoard().game, chosen("size"));
}

/**
 * @param {() => Item[]} present
 * @param {(items: Item[]) => void} add
 * @returns {void}
 */
export function startAdding(present, add) {
  let isBusy = false;
  listIdeas(find("#idea", HTMLSelectElement));
  form.addEventListener("input", ({ target }) => showFields(/** @type {HTMLInputElement} */ (target).name));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    problem.textContent = "";
    status.textContent = "Working…";
    try {
      const wanted = chosen("kind") === "puzzles" ? Number(chosen("count")) : 0;
      const items = await makeItems(present());
      const total = present().length + items.length;
      if (total > MOST_ITEMS)
        throw new Error(`Homework holds at most ${MOST_ITEMS} items, and this would make ${total}.`);
      add(items);
      status.textContent = `Added ${counted(items.length, "item")}.${items.length < wanted ? " This board has no more of that kind." : ""}`;
    } catch (error) {
      status.textContent = "";
      problem.textContent = messageOf(error);
    } finally {
      isBusy = false;
    }
  });
  showFields("kind");
}
