// A review that teaches: one true sentence, the move that matters, why, and another try.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, clickToEnd, open, reload, state } from "../support/chromium.mjs";
import {
  FORK,
  LOOP_AND_CHAIN,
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
  assert.match(await said(game, "verdict"), /c1 wins\. It missed a row that was ready to complete\.$/);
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
  assert.equal(await game.locator(".mistake:visible, [data-mistake]").count(), 0);
});

test("whoever opens on 3×3 against Expert is told that they started lost, and which moves cost boxes", async (t) => {
  const { game } = await open(t, `<dots-and-boxes strategy="expert" seed="1" delay="0"></dots-and-boxes>`);
  await clickToEnd(game);
  await button(game, "Review").click();
  await says(game, "summary", /^Whoever opens here loses to perfect play, and the other side never gave a chance/);
  await game.getByText("Boxes were lost at").waitFor();
  assert.match(await said(game, "verdict"), /It cost \d box(es)?; \S+ was better\./);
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
  assert.match(await said(game, "verdict"), /^You drew \S+ That turned a draw into a loss; \S+ holds it\./);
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
