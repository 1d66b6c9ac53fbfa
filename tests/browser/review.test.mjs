// A review that teaches: one true sentence, the move that matters, why, and another try.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, clickToEnd, open, reload, state } from "../support/chromium.mjs";
import {
  FORK,
  LOOP_AND_CHAIN,
  LOST_CONTROL,
  announced,
  call,
  moves,
  pair,
  reaches,
  said,
  says,
  suggested,
} from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";
import { advance, solve } from "../support/states.mjs";

test("a review opens at the mistake, says why it was one, and offers it as an exercise", async (t) => {
  const { page, game } = await open(t, pair(`delay="0"`));
  await click(game, "a1 a2 b1 b2 c3 c2");
  await button(game, "Review").click();
  await says(game, "summary", "Move 5 decided the match.");
  assert.deepEqual([(await state(game)).step, await suggested(game)], [5, "c1"]);
  await says(game, "verdict", /^Player X played c3\. It missed a row that was ready to complete\.$/);
  assert.deepEqual(await game.locator(".option").allTextContents(), ["c3 loses", "c1 wins"]);
  assert.deepEqual(await game.locator("[part~=actions] button:visible").allTextContents(), [
    "Retry this move",
    "More",
    "Close",
  ]);
  assert.match(await announced(game), /Move 5 decided the match\./);

  await button(game, "Retry this move").press("Enter");
  assert.deepEqual([await moves(game), await said(game, "goal")], ["a1 a2 b1 b2", "Win from here."]);
  assert.ok(await focused(game), "the focus must not vanish with the review");
  await reload(page);
  const { verdict, tally } = await click(game, "c1");
  assert.deepEqual([verdict, tally], ["solved", { first: 0, second: 1, draws: 0 }]);
  await button(game, "Rematch").click();
  assert.equal((await click(game, "a1")).verdict, null);
});

test("the moves of an author's position are nobody's mistakes", async (t) => {
  const { game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  await solve(game);
  await button(game, "Review").click();
  await says(game, "summary", /never gave a chance/);
  await button(game, "More").click();
  assert.equal(await game.locator(".mistake:visible, [data-mistake]").count(), 0);
});

test("whoever opens on 3×3 against Expert is told that they started lost, and which moves cost boxes", async (t) => {
  const { game } = await open(t, `<dots-and-boxes strategy="expert" seed="1" delay="0"></dots-and-boxes>`);
  await clickToEnd(game);
  await button(game, "Review").click();
  await says(game, "summary", /^Whoever opens here loses to perfect play, and the other side never gave a chance/);
  await button(game, "More").click();
  await game.getByText("Boxes were lost at").waitFor();
  assert.match((await state(game)).text.verdict, /It cost \d box(es)?; \S+ was better\./);
  assert.equal(await game.getByText("No mistake was proven.").count(), 0);
});

test("a review of 4×4 against Expert keeps proving until it finds the move", { timeout: 300_000 }, async (t) => {
  const { page, game } = await open(
    t,
    `<dots-and-boxes size="4" strategy="expert" seed="1" delay="0"></dots-and-boxes>`,
  );
  page.setDefaultTimeout(0);
  await advance(game);
  await button(game, "Review").click();
  await says(game, "summary", /^Move \d+ decided the match\.$/);
  const number = Number((await said(game, "summary")).match(/\d+/));
  await reaches(game, { step: number });
  assert.match((await state(game)).text.verdict, /^You drew \S+ That turned a draw into a loss; \S+ holds it\./);
});

test("Chains shows each chain and loop with its length", async (t) => {
  const { game } = await open(
    t,
    `<dots-and-boxes readonly controls="review" position="${LOOP_AND_CHAIN}"></dots-and-boxes>`,
  );
  const names = () =>
    game.getByRole("img").evaluateAll((all) => all.map((one) => one.ariaLabel.split(" from")[0]).sort());
  await button(game, "Chains").click();
  assert.deepEqual(await names(), ["Chain of 5 boxes", "Loop of 4 boxes"]);
  await call(game, "showMove", 8);
  assert.deepEqual(await names(), ["Loop of 4 boxes"]);
  await button(game, "Chains").click();
  assert.deepEqual(await names(), []);
});

test("a review says one thing at a time, and suggests one next step", async (t) => {
  const { game } = await open(t, pair());
  const onShow = async () => [
    await game.locator("[part~=summary]:visible").count(),
    ...(await game.locator("[part~=primary]:visible").allTextContents()),
  ];
  await click(game, "a1 a2 b1 b2 c3 c2");
  await button(game, "Review").click();
  await reaches(game, { step: 5 });
  assert.deepEqual(await onShow(), [1, "Retry this move"]);
  const steps = await button(game, "Previous move").boundingBox();
  await button(game, "Previous move").click();
  assert.deepEqual(await onShow(), [0, "Play from here"]);
  assert.deepEqual(await button(game, "Previous move").boundingBox(), steps);
  await button(game, "Go to the end").click();
  assert.deepEqual(await onShow(), [1, "Go to move 5"]);
  await button(game, "Go to move 5").click();
  assert.equal((await state(game)).step, 5);
});

test("a reason that counts long chains draws them, after either move", async (t) => {
  const { game } = await open(t, pair("", "dots-and-boxes"));
  const chains = game.getByRole("img", { name: /^Chain/ });
  await click(game, LOST_CONTROL);
  await button(game, "Review").click();
  await says(game, "verdict", /it leaves 1 long chain, .* leaves 2, /);
  assert.equal(await chains.count(), 1);
  const better = game.getByRole("button", { name: /wins/, pressed: false });
  await better.press("Enter");
  assert.deepEqual([await chains.count(), await game.locator("[data-undone]").getAttribute("data-move")], [2, "d2-d3"]);
  await game.getByRole("button", { name: /wins/, pressed: true }).press("Enter");
  assert.equal(await game.locator("[part~=chain], [data-foreseen]").count(), 0);
});

test("the timeline's bars grow with the margin, and an unproven move has a dot and an estimate", async (t) => {
  const { page, game } = await open(t, pair("", "dots-and-boxes"));
  const heightOf = (ply) =>
    game
      .locator(".bar")
      .nth(ply)
      .evaluate((bar) => parseFloat(getComputedStyle(bar, "::before").height));
  await click(game, LOST_CONTROL);
  await button(game, "Review").click();
  await button(game, "More").click();
  await game.locator(".costs").waitFor();
  // Player 1 leads by 3 before move 11, and trails by 5 after it.
  assert.ok((await heightOf(11)) > 1.3 * (await heightOf(10)));

  page.setDefaultTimeout(120_000);
  await game.evaluate((element) => (element.size = 6));
  await advance(game);
  await button(game, "Review").click();
  await game.locator("[data-estimate]").first().waitFor({ state: "attached" });
  await call(game, "review");
  const estimated = await game.locator(".bar").evaluateAll((bars) => bars.findIndex((bar) => bar.dataset.estimate));
  await game.getByRole("slider").fill(String(estimated));
  await says(game, "verdict", /Not proven: its chance to win is estimated at \d\d?%\.$/);
  assert.equal(await game.locator(".bar").nth(1).getAttribute("data-side"), "unknown");
});

test("in a wide window the board of a review fills the height, unless the page limits it", async (t) => {
  const { game } = await open(t, pair(), { viewport: { width: 1920, height: 1080 } });
  const board = () => game.locator("[part~=board]").boundingBox();
  await click(game, "a1 a2 b1 b2 c1");
  await button(game, "Review").click();
  const { y, height } = await board();
  assert.ok(y >= 0 && height > 1000 && y + height <= 1080, `${height} px from ${y}`);
  await game.evaluate((element) => element.style.setProperty("--pg-board-size", "400px"));
  assert.equal(Math.round((await board()).height), 400);
});
