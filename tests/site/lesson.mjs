// Reads a lesson's boards out of its page, and checks what every lesson claims in the same way.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/package.mjs";
import { visit } from "./site.mjs";

export const { createGame } = await import(pathToFileURL(join(DIST, "engine.js")));

/** The legal moves that have this proven outcome, sorted. */
export async function movesThat(outcome, game) {
  const findings = await game.analyze({ time: Infinity });
  return findings
    .filter((finding) => finding.outcome === outcome)
    .map(({ move }) => move)
    .sort();
}

/** Who wins with best play: "first", "second" or "draw". */
async function result(game) {
  const { over, winner, turn, players } = game.state;
  if (over) return winner ?? "draw";
  const { outcome } = await game.hint({ time: Infinity });
  return { win: turn, draw: "draw", loss: players.find((player) => player !== turn) }[outcome];
}

function readBoards(figures) {
  return figures.map((figure) => ({
    id: figure.id,
    ...figure.dataset,
    ...Object.fromEntries(
      ["position", "size", "goal", "marks"].map((name) => [
        name,
        figure.querySelector("[position]").getAttribute(name),
      ]),
    ),
    answers: [...figure.querySelectorAll(".answer")].map((answer) => answer.textContent).sort(),
    text: figure.textContent.replace(/\s+/g, " "),
  }));
}

/**
 * A puzzle's answers must be exactly the moves that reach its goal, and a diagram's `data-result` must be proven.
 *
 * `claims` has, for every board's id, a check of what its words say besides. It is given `at(moves)`, the game at
 * the board's position and then these moves; `says(words)`, which fails if the words have left the page; and
 * `marked(text)`, the sorted places that carry this label, or by default a plain highlight.
 */
export function checkLesson(name, claims) {
  test(`what the ${name} lesson says of its boards is true`, async (t) => {
    const page = await visit(t, `learn-${name}.html`);
    const boards = await page.locator("figure, .puzzle").evaluateAll(readBoards);
    assert.deepEqual(
      boards.map(({ id }) => id),
      Object.keys(claims),
    );
    for (const board of boards) {
      const at = (moves = "") => createGame(name, { size: board.size, position: `${board.position} ${moves}` });
      const says = (words) => assert.ok(board.text.includes(words), `"${words}" is not in: ${board.text}`);
      const marks = (board.marks?.split(/\s+/) ?? []).map((mark) => mark.split("="));
      const marked = (text) => marks.flatMap(([place, label]) => (label === text ? place : [])).sort();
      await t.test(board.id, async () => {
        const game = await at();
        if (board.goal) {
          assert.equal((await game.hint({ time: Infinity })).outcome, board.goal);
          assert.deepEqual(await movesThat(board.goal, game), board.answers);
        } else {
          assert.equal(await result(game), board.result);
        }
        await claims[board.id]({ game, at, says, marked });
      });
    }
  });
}
