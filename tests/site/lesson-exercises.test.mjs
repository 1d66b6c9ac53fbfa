// The lessons' exercises as a reader meets them. Whether the lessons are right is in the two lesson tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, place, reload, state } from "../support/chromium.mjs";
import { assertAccessible, solve, verdict, visit } from "./site.mjs";

for (const name of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`each ${name} exercise rejects a wrong move, is solved from its answer, and stays ticked`, async (t) => {
    const page = await visit(t, `learn-${name}.html`);
    const exercises = await page.locator(".puzzle").all();
    assert.ok(exercises.length >= 6);
    for (const [index, exercise] of exercises.entries()) {
      await page.getByText(`${index} of ${exercises.length} puzzles solved`).waitFor();
      const game = exercise.locator(GAMES);
      const answers = await exercise.locator(".answer").allTextContents();
      await place(
        game,
        (await state(game)).legalMoves.find((move) => !answers.includes(move)),
      ).click();
      await verdict(game, "missed");
      await button(game, "Try again").click();
      await verdict(game, "open");
      await place(game, answers[0]).click();
      await solve(game);
    }

    await exercises[0].locator(GAMES).evaluate((game) => game.newGame());
    await reload(page);
    await page.getByText(`${exercises.length} of ${exercises.length} puzzles solved`).waitFor();
    assert.equal(await page.locator(".contents .solved").count(), await page.locator("section:has(.puzzle)").count());
    await assertAccessible(page, { runOnly: ["color-contrast"] });
  });
}
