// Builds the recipe for a page's own controls with Vite, as it is printed, and plays in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, click, clickToEnd, newPage, state } from "../support/chromium.mjs";
import { RECIPE_FILES } from "./manual.mjs";
import { MOUNT_REACT, serveApp } from "./vite-app.mjs";

test("the React recipe has its own settings, scores, status, hint, undo and review", async (t) => {
  const { "Game.jsx": code, "game.css": styles } = RECIPE_FILES;
  assert.doesNotMatch(code, /shadowRoot|querySelector|composedPath/);
  const files = { "Game.jsx": code, "game.css": styles, "main.js": MOUNT_REACT };
  const page = await newPage(t);
  await page.goto(await serveApp(t, files, ["react", "react-dom"]));
  const game = page.locator(GAMES);
  const shows = (text) => page.locator("section > p, section > h2").getByText(text).waitFor();

  await shows("Your turn");
  assert.ok(await button(page, "Take back").isDisabled());
  await page.getByLabel("Board", { exact: true }).selectOption("2");
  await page.getByLabel("Opponent").selectOption("Sly");
  await page.reload();
  await shows("Boxes: 0 to 0. Matches: 0 to 0.");
  assert.deepEqual([await page.getByLabel("Opponent").inputValue(), (await state(game)).size.rows], ["crafty", 2]);
  await game.evaluate((element) => (element.delay = 0));

  await click(game, "a1-b1");
  await button(page, "Help me").click();
  await page.waitForFunction((games) => document.querySelector(games).state.hint, GAMES);
  await shows((await state(game)).hint.move);
  await button(page, "Hide the hint").click();
  await button(page, "Take back").click();
  assert.deepEqual((await state(game)).moves, []);

  const { scores, tally, moves } = await clickToEnd(game);
  await shows(`Boxes: ${scores.human} to ${scores.computer}. Matches: ${tally.human} to ${tally.computer}.`);
  await button(page, "Look back").click();
  await page.getByRole("slider").fill("2");
  await shows(moves[1]);
  await button(page, "Play on from here").click();
  await button(page, "Return to the match").waitFor();
  assert.equal(await game.locator("[data-action]:visible, [part=scoreboard]:visible").count(), 0);
  await button(page, "Return to the match").click();

  await page.getByLabel("Board", { exact: true }).selectOption("4");
  assert.deepEqual((await state(game)).moves, moves);
  await button(page, "Start with these settings").click();
  assert.equal((await state(game)).legalMoves.length, 40);
});
