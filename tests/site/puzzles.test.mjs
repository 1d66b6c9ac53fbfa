// The Puzzles page and its worksheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, reload, state } from "../support/chromium.mjs";
import { createGame } from "./lesson.mjs";
import { assertAccessible, site, solve, verdict, visit } from "./site.mjs";

async function puzzleOn(page) {
  await page.waitForFunction(() => document.querySelector("#stage > *").state?.moves.length > 0);
  return (await state(page.locator(GAMES))).moves;
}

function diagrams(page, sheet) {
  return page.locator(`#${sheet} li`).evaluateAll((items) =>
    items.map(({ firstChild: caption, lastChild: board }) => ({
      caption: caption.textContent.replace(/^[A-Z][\w ]+: /, "Idea: "),
      position: board.position,
      marks: board.getAttribute("marks"),
    })),
  );
}

function made(page) {
  return page.locator("#print:enabled").waitFor({ timeout: 120_000 });
}

for (const game of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`today's ${game} puzzle is everyone's, stays solved, and leads on to a run`, async (t) => {
    const [page, other] = [await visit(t, `puzzles.html?game=${game}`), await visit(t, `puzzles.html?game=${game}`)];
    assert.deepEqual(await puzzleOn(page), await puzzleOn(other));
    assert.equal(await button(page, "Keep going").count(), 0);
    await solve(page.locator(GAMES));
    await reload(page);
    await verdict(page.locator(GAMES), "solved");
    await assertAccessible(page);
    await button(page, "Keep going").click();
    await page.getByRole("heading", { name: "Your first medium puzzle" }).waitFor();
    await puzzleOn(page);
    await verdict(page.locator(GAMES), "open");
  });

  test(`a run of ${game} puzzles counts each once, and keeps its place`, async (t) => {
    const page = await visit(t, `puzzles.html?game=${game}`);
    await page.getByRole("radio", { name: "Easy" }).check();
    const first = await puzzleOn(page);
    await solve(page.locator(GAMES));
    await page.getByRole("heading", { name: "1 easy puzzle solved" }).waitFor();
    await reload(page);
    await page.locator(GAMES).evaluate((board) => board.undo());
    await solve(page.locator(GAMES));
    await button(page, "Next puzzle").click();
    await verdict(page.locator(GAMES), "open");
    const second = await puzzleOn(page);
    assert.notDeepEqual(second, first);
    await reload(page);
    assert.deepEqual(await puzzleOn(page), second);
    assert.equal(await page.locator("#heading").textContent(), "1 easy puzzle solved");
  });

  test(`a ${game} worksheet has different puzzles, their exact answers, and is the same after a reload`, async (t) => {
    const page = await visit(t, `worksheet.html?game=${game}&grade=easy&count=6&sheet=7`);
    await made(page);
    const [questions, answers] = [await diagrams(page, "questions"), await diagrams(page, "answers")];
    assert.equal(new Set(questions.map(({ position }) => position)).size, 6);
    for (const [index, { caption, position, marks }] of questions.entries()) {
      const puzzle = await createGame(game, { size: 4, position });
      const right = caption.endsWith("win") ? ["win"] : ["win", "draw"];
      const moves = (await puzzle.analyze({ time: Infinity })).flatMap(({ move, outcome }) =>
        right.includes(outcome) ? move : [],
      );
      assert.deepEqual(
        [marks, answers[index]],
        [null, { position, caption: `Idea: ${moves.join(", ")}`, marks: moves.join(" ") }],
      );
      assert.match(caption, puzzle.state.turn === "first" ? /^(X|Player 1) to move/ : /^(O|Player 2) to move/);
    }
    await page.reload();
    await made(page);
    assert.deepEqual(await diagrams(page, "questions"), questions);
  });
}

test("the fullest worksheet of each layout prints on two sheets, of A4 or Letter", async (t) => {
  const page = await visit(t, "worksheet.html?count=6");
  for (const count of ["6", "9", "12"]) {
    await page.goto(`${site.url}/worksheet.html?size=5&grade=easy&sheet=1&count=${count}`);
    await made(page);
    assert.equal(await page.locator("#questions [part~=board]").count(), Number(count));
    for (const format of ["A4", "Letter"])
      assert.equal(
        (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length,
        2,
        `${count} on ${format}`,
      );
  }
});
