/** A sheet of proven puzzles to print, with the answers on the next. The sheet's number decides the puzzles. */

/** @import { GameName } from "../dist/index.js" */

import { createGame, createPuzzle } from "../dist/engine.js";
import { find } from "./dom.js";
import { TITLES } from "./games.js";
import { choose, chosen, chosenGame, form, readAddress, writeAddress } from "./puzzle-choice.js";

/** A small board has few puzzles, so some seeds repeat one. Each sheet has this many seeds to itself. */
const SEEDS_A_SHEET = 100;
const MARKS = { "dots-and-boxes": ["Player 1", "Player 2"], "tic-tac-toe": ["X", "O"] };

/** @type {Record<string, string>} */
const IDEAS = {
  "take-all": "Take them all",
  "decline-two": "Decline two",
  "decline-four": "Decline four",
  "last-safe-line": "The last safe line",
  "shortest-chain": "The shortest chain",
  "middle-cut": "Cut in the middle",
  "loop-first": "Open the loop",
  sacrifice: "Sacrifice",
  win: "Win at once",
  block: "Block",
  fork: "Fork",
  "stop-fork": "Stop the fork",
  threats: "A run of threats",
  "stop-threats": "Stop the threats",
};

const questions = find("#questions ol", HTMLElement);
const answers = find("#answers ol", HTMLElement);
const status = find("#status", HTMLElement);
const printing = find("#print", HTMLButtonElement);

let making = new AbortController();

/**
 * @param {GameName} game
 * @param {{ size: string, position: unknown, label: string, marks?: string }} properties
 * @param {string} caption
 * @returns {HTMLElement}
 */
function diagram(game, properties, caption) {
  const item = document.createElement("li");
  item.append(
    Object.assign(document.createElement("p"), { textContent: caption }),
    Object.assign(document.createElement(game), properties, { readOnly: true, coordinates: true }),
  );
  return item;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function fillSheets(signal) {
  const [game, size, count, sheet] = [chosenGame(), chosen("size"), Number(chosen("count")), Number(chosen("sheet"))];
  const difficulty = /** @type {"easy" | "medium" | "hard"} */ (chosen("grade"));
  for (const title of document.querySelectorAll(".sheet .about"))
    title.textContent = `${TITLES[game]} · ${size} × ${size} · ${difficulty} · sheet ${sheet}`;
  find("#sheets", HTMLElement).dataset.rows = String(Math.ceil(count / 3));
  find("#rule", HTMLElement).textContent =
    game === "dots-and-boxes" ? "A box shows its owner’s number." : `${size === "3" ? "Three" : "Four"} in a row wins.`;

  const seen = new Set();
  for (let offset = 0; offset < SEEDS_A_SHEET && seen.size < count; offset++) {
    status.textContent = "Making the puzzles…";
    const { position, goal, solutions, idea } = await createPuzzle(game, {
      size,
      difficulty,
      signal,
      seed: sheet * SEEDS_A_SHEET + offset,
    });
    const { turn, legalMoves } = (await createGame(game, { size, position })).state;
    signal.throwIfAborted();
    if (seen.has(String(legalMoves))) continue;
    const number = seen.add(String(legalMoves)).size;
    const task = `${MARKS[game][turn === "first" ? 0 : 1]} to move and ${goal}`;
    questions.append(diagram(game, { size, position, label: `Puzzle ${number}` }, task));
    answers.append(
      diagram(
        game,
        { size, position, label: `Answer ${number}`, marks: solutions.join(" ") },
        `${IDEAS[idea]}: ${solutions.join(", ")}`,
      ),
    );
  }
  await Promise.all([...document.querySelectorAll(game)].map((board) => board.ready));
  signal.throwIfAborted();
  status.textContent =
    seen.size < count ? `Only ${seen.size} different puzzles were found. A larger board has more.` : "";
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
