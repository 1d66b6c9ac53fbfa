// The analysis board, and the moves that a visitor tries in a review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, clickToEnd, open, place, state } from "../support/chromium.mjs";
import { LOST_CONTROL, WAYS, announced, call, moves, pair, said, says, set, shown } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";

/** X is to move, and wins with a2, a3 or b2. */
const BOARD = `<tic-tac-toe position="a1 b1" analysis></tic-tac-toe>`;

/** Twelve lines into a 5×5 match, where some moves have an estimate and most cannot be proven. */
const OPENING = "c6-d6 b3-c3 e5-e6 c5-c6 e6-f6 f1-f2 c4-c5 c3-c4 a3-b3 c4-d4 e3-e4 b1-c1";

const nameOf = (game, move) => place(game, move).getAttribute("aria-label");
const movesWith = (game, badge) =>
  game.locator(`[data-move]:has(${badge})`).evaluateAll((all) => all.map((one) => one.dataset.move));
const buttons = (game) => game.locator("[part~=actions] button:visible").allTextContents();
const lookOf = (badge) =>
  badge.evaluate((node) => {
    const { fontStyle, borderTopStyle, borderTopLeftRadius } = getComputedStyle(node);
    return { fontStyle, borderTopStyle, borderTopLeftRadius, star: getComputedStyle(node, "::after").content };
  });

test("every move shows its value, which its name repeats, and the best have another shape", async (t) => {
  const { game } = await open(t, BOARD);
  await game.locator("[part~=best]").first().waitFor();
  assert.equal((await game.locator("[part~=result]").allTextContents()).join(" "), "Draw Win Win Draw Win Draw Draw");
  assert.deepEqual(await movesWith(game, "[part~=best]"), ["a2", "b2", "a3"]);
  assert.equal(await nameOf(game, "b2"), "Square b2, free, Win, best move");
  assert.equal(await nameOf(game, "c1"), "Square c1, free, Draw");
  const [best, other] = await Promise.all(["b2", "c1"].map((move) => lookOf(place(game, move).locator(".result"))));
  assert.notEqual(best.borderTopLeftRadius, other.borderTopLeftRadius);
  assert.deepEqual([best.star, other.star], ['""', "none"]);

  await says(game, "values", "Values for player X");
  await click(game, "c1");
  await says(game, "values", "Values for player O");
  await game.locator("[aria-live]").filter({ hasText: "Values for player O: b2 draws" }).waitFor();
});

test("where all moves are equal, none is starred", async (t) => {
  const { game } = await open(t, `<tic-tac-toe analysis></tic-tac-toe>`);
  await game.locator("[part~=best-line]").waitFor();
  assert.equal(await game.locator("[data-outcome=draw]").count(), 9);
  assert.equal(await game.locator("[part~=best]").count(), 0);
});

test("an estimate neither looks nor sounds like a proof, and both are as large as body text on a small phone", async (t) => {
  const body = `<dots-and-boxes size="5" position="${OPENING}" analysis></dots-and-boxes>`;
  const { game } = await open(t, body, { viewport: { width: 320, height: 568 } });
  const estimate = game.locator("[data-likeliest]").first();
  await estimate.waitFor();
  assert.match(await estimate.textContent(), /^\d\d?%$/);
  assert.match(await estimate.locator("..").getAttribute("aria-label"), /, \d\d?% chance to win, an estimate$/);
  await says(game, "values", "Estimated chance to win");
  const guess = await lookOf(estimate);
  assert.equal(await estimate.evaluate((node) => getComputedStyle(node).fontSize), "16px");

  await set(game, { size: 2, position: null });
  const proof = place(game, "a1-b1").locator("[data-outcome=win]", { hasText: "+2" });
  await proof.waitFor();
  const { fontStyle, borderTopStyle } = await lookOf(proof);
  assert.deepEqual([guess.fontStyle, guess.borderTopStyle], ["italic", "dashed"]);
  assert.deepEqual([fontStyle, borderTopStyle], ["normal", "solid"]);
  assert.match(await nameOf(game, "a1-b1"), /, \+2, wins by 2, best move$/);
});

for (const [way, press, options] of WAYS) {
  test(`by ${way}: the best line plays to a win, and the steps and a side line lead back`, async (t) => {
    const { page, game } = await open(t, BOARD, options);
    // A pause keeps two taps from being taken for a double tap.
    const work = async (control) => (await page.waitForTimeout(way === "touch" ? 450 : 0), press(control));
    const line = game.locator("[part~=best-line] button");
    await line.nth(4).waitFor();
    const best = await line.allTextContents();
    await work(button(game, `Play the best line as far as ${best[4]}`));
    assert.equal(await moves(game), `a1 b1 ${best.slice(0, 5).join(" ")}`);
    assert.ok(await focused(game), "the focus must not vanish with the line");
    const played = await moves(game);

    await work(button(game, "Go to the start"));
    await work(place(game, "c3"));
    assert.equal(await moves(game), "c3");
    await work(button(game, "Back to the match"));
    assert.equal(await moves(game), played);
  });
}

test("an analysis board has its own controls, and judges a match only once it is whole", async (t) => {
  const { game } = await open(t, BOARD);
  assert.deepEqual(await buttons(game), ["All moves", "Undo", "Start again", "More"]);
  assert.equal(await game.locator("[part~=timeline]:visible, [part~=verdict]:visible").count(), 0);
  await click(game, "b2 c3");
  await button(game, "Undo").click();
  assert.equal(await moves(game), "a1 b1 b2");

  await button(game, "All moves").click();
  await call(game, "play", "c1");
  assert.equal(await game.locator("[part~=result], [part~=values]:visible").count(), 0);
  await click(game, "c3");
  await says(game, "summary", "never gave a chance");
  assert.deepEqual(await buttons(game), ["All moves", "Undo", "Start again", "More"]);
  await button(game, "Start again").click();
  assert.equal(await moves(game), "a1 b1");
  await says(game, "values", "Values for player X");
});

test("with few controls or none, it is still plain whose values they are", async (t) => {
  const { game } = await open(t, BOARD.replace(" analysis", ` analysis controls="analysis"`));
  await game.locator("[part~=best-line]").waitFor();
  assert.deepEqual(await buttons(game), ["All moves", "More"]);
  await button(game, "Previous move").click();
  assert.equal(await shown(game), 1);

  await set(game, { controls: "none" });
  await game.locator("[part~=values]:visible", { hasText: "Values for player O" }).waitFor();
  assert.equal(await game.locator("[data-action]:visible").count(), 0);
});

test("in a side line from a match against the computer, nothing is said to be the computer's doing", async (t) => {
  const { game } = await open(t, `<tic-tac-toe strategy="unbeatable" seed="1" delay="0"></tic-tac-toe>`);
  const match = await clickToEnd(game);
  await button(game, "Review").click();
  await button(game, "Go to the start").click();
  await game.getByText("Pick any free square to try it.").waitFor();
  await place(game, "c3").hover();
  assert.equal(
    await place(game, "c3")
      .locator(".mark")
      .evaluate((mark) => getComputedStyle(mark).opacity),
    "0.3",
  );

  await place(game, "c3").click();
  assert.equal(await said(game, "status"), "Move for the computer");
  assert.deepEqual(await game.locator("[part~=name]").allTextContents(), ["You", "Computer"]);
  await says(game, "values", "Values for the computer’s side");
  assert.deepEqual(await buttons(game), ["All moves", "Undo", "More"]);
  for (const move of ["a1", "c2", "a2", "b1", "a3"]) await place(game, move).click();
  assert.match(await announced(game), /^You played a3\..* Computer’s side wins\./);

  await button(game, "Back to the match").click();
  const { moves: after, tally } = await state(game);
  assert.deepEqual([after, tally], [match.moves, match.tally]);
});

test("a move that is tried for a named player is not put down to that player", async (t) => {
  const { game } = await open(t, pair(`names="Ada, Bo"`, "dots-and-boxes"));
  await click(game, LOST_CONTROL);
  await button(game, "Review").click();
  await game.getByRole("slider").fill("1");
  await place(game, "a1-b1").click();
  assert.match(await announced(game), /^This is a side line\. You drew a1-b1\..* Move for Ada\./);
  assert.match(await nameOf(game, "a1-b1"), /drawn by you/);
  assert.match(await nameOf(game, LOST_CONTROL.split(" ")[0]), /drawn by Ada/);
});

test("a click on the better move plays it in place of the mistake", async (t) => {
  const { game } = await open(t, pair());
  await click(game, "a1 a2 b1 b2 c3 c2");
  await button(game, "Review").click();
  await game.getByRole("button", { name: /better move/ }).click();
  assert.equal(await moves(game), "a1 a2 b1 b2 c1");
});

test("All moves can be turned on after Play from here, and stays on as the match goes on", async (t) => {
  const { game } = await open(t, pair());
  await click(game, "a1 a2 b1 b2 c1");
  await button(game, "Review").click();
  await button(game, "Go to the start").click();
  await button(game, "Play from here").click();
  await button(game, "All moves").click();
  await click(game, "b2");
  await call(game, "play", "b1");
  await game.locator("[part~=values]:visible", { hasText: "Values for player X" }).waitFor();
  await place(game, "a1").locator("[data-outcome=win]").waitFor();
});

test("a diagram that lets moves be tried has the way back", async (t) => {
  const { game } = await open(t, `<tic-tac-toe readonly controls="review analysis" position="a1 b1"></tic-tac-toe>`);
  await place(game, "b2").click();
  await button(game, "Back to the match").click();
  assert.equal(await moves(game), "a1 b1");
});
