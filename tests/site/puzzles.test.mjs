// The puzzles as a reader meets them. Whether the lessons are right is in the two lesson tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, click, place, settled, state } from "../support/chromium.mjs";
import { assertAccessible, visit } from "./site.mjs";

async function verdict(puzzle, name) {
  await puzzle.and(puzzle.page().locator(`[data-verdict=${name}]`)).waitFor();
  return puzzle.getByRole("status").textContent();
}

async function visitLesson(t, name) {
  const page = await visit(t, `learn-${name}.html`);
  await page.locator(GAMES).evaluateAll((games) => games.forEach((game) => (game.delay = 0)));
  return page;
}

function finishWell(game) {
  return game.evaluate(async (element) => {
    while (!element.state.over) {
      if (element.state.turn === "human") await element.play((await element.hint()).move);
      else await new Promise((resolve) => element.addEventListener("gamemove", resolve, { once: true }));
    }
  });
}

for (const name of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`each ${name} puzzle rejects a wrong move, and is solved from its answer`, async (t) => {
    const page = await visitLesson(t, name);
    const puzzles = await page.locator(".puzzle").all();
    assert.ok(puzzles.length >= 5);
    for (const puzzle of puzzles) {
      const game = puzzle.locator(GAMES);
      const answers = await puzzle.locator(".answer").allTextContents();
      const prompt = await verdict(puzzle, "open");

      const wrong = (await state(game)).legalMoves.find((move) => !answers.includes(move));
      await place(game, wrong).click();
      assert.match(await verdict(puzzle, "missed"), /try again/);
      await button(game, "Undo").click();
      assert.equal(await verdict(puzzle, "open"), prompt);

      await place(game, answers[0]).click();
      if (!(await settled(game)).over) assert.match(await verdict(puzzle, "on-track"), /^Right so far/);
      await finishWell(game);
      assert.match(await verdict(puzzle, "solved"), /^Solved/);
    }
  });
}

test("a slip after the right first move is caught, and each verdict passes axe", async (t) => {
  const page = await visitLesson(t, "tic-tac-toe");
  const [slipped, solved, drawn] = ["#escape-the-trap", "#win-now", "#make-a-fork"].map((id) => page.locator(id));
  await click(slipped.locator(GAMES), "b1");
  await verdict(slipped, "on-track");
  await click(slipped.locator(GAMES), "c2");
  assert.equal(await verdict(slipped, "missed"), "Not solved: you lost. Undo, and try again.");
  await click(drawn.locator(GAMES), "b2");
  assert.match(await verdict(drawn, "missed"), /can now hold a draw/);
  await click(solved.locator(GAMES), "c1");
  assert.equal(await verdict(solved, "solved"), "Solved: you won.");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page, { runOnly: ["color-contrast"] });
  }
});
