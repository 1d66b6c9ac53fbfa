// The ladder in the element: `auto` follows the player, and Settings offers each level.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, clickToEnd, heard, open, reload, state } from "../support/chromium.mjs";
import { announced, call, reaches, said, secondTab, set } from "../support/games.mjs";

/** The player on turn takes all four boxes, whichever lines they click. */
const WON = `size="2" position="a1-b1 b1-c1 a1-a2 a2-a3 c1-c2 c2-c3 a3-b3 b3-c3 a2-b2"`;
const ladder = (more = "") => `<dots-and-boxes strategy="ladder" delay="0" ${more}></dots-and-boxes>`;
const opponent = (game) => game.locator(".player.two .name").textContent();

test("auto starts at 3, goes up after an unassisted win and down after a loss, says so, and is saved", async (t) => {
  const { page, game } = await open(t, ladder(WON));
  assert.deepEqual([(await state(game)).level, await opponent(game)], [3, "Level 3"]);
  const { winner, level } = await clickToEnd(game);
  assert.deepEqual(
    [winner, level, await said(game, "note")],
    ["human", 3, "You move up: the next match is at level 4."],
  );
  assert.match(await announced(game), /You win\. You move up/);
  await reload(page);
  await button(game, "Play again").click();
  assert.equal(await opponent(game), "Level 4");
  await reaches((await secondTab(page)).locator("dots-and-boxes"), { level: 4 });

  await call(game, "hint");
  await clickToEnd(game);
  assert.deepEqual([await game.locator(".note").isVisible(), (await call(game, "newGame")).level], [false, 4]);
  await call(game, "resign");
  assert.equal(await said(game, "note"), "You resigned. The next match is at level 3.");
  assert.equal((await call(game, "newGame")).level, 3);
});

test("a fixed level stays, a bad one falls back to auto, and another strategy has none", async (t) => {
  const { page, game } = await open(t, ladder(`${WON} level="9"`));
  await clickToEnd(game);
  assert.equal((await call(game, "newGame")).level, 9);
  await set(game, { level: 11 });
  assert.match((await heard(page, "gameerror"))[0].message, /^level="11" .*1 to 10/);
  assert.equal((await state(game)).level, 3);
  await set(game, { level: null, strategy: "calm" });
  assert.equal((await state(game)).level, null);
});

test("Settings offers Auto and ten levels, and the help says what each knows", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes delay="0"></dots-and-boxes>`);
  await button(game, "Settings").click();
  await game.getByLabel("Ladder").check();
  const levels = game.getByRole("group", { name: "Level" });
  assert.equal((await levels.locator("label").allTextContents()).join(" "), "Auto 1 2 3 4 5 6 7 8 9 10");
  await levels.getByLabel("Auto").press("ArrowRight");
  assert.equal((await click(game, "a1-b1")).level, 1);
  await reload(page);
  assert.equal(await opponent(game), "Level 1");
  await button(game, "How to play").click();
  assert.equal(await game.locator("dt", { hasText: /^Level \d+$/ }).count(), 10);
});
