// Puzzles, diagrams, undo, hints and review.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, click, clickToEnd, heard, open, place, reload, settled, state } from "../support/chromium.mjs";
import { WAYS, announced, says, shown, suggested } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";
import { DIST } from "../support/package.mjs";
import { watchWorkers } from "../support/probes.mjs";

const { createGame } = await import(pathToFileURL(join(DIST, "engine.js")));

/** O's answer to the centre loses, and X then lets the win go. */
const SLIPS = "b2 b1 b3 a1 c1 a3 a2 c2 c3";

for (const [way, press, options] of WAYS) {
  test(`hint, undo and review work by ${way}, and each survives a reload`, async (t) => {
    const { page, game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`, options);
    await click(game, "a1 a2 b1 b2");
    await press(button(game, "Hint"));
    assert.equal(await suggested(game), "c1");
    assert.match(await announced(game), /Try c1\. It wins now\. Proven best/);
    await reload(page);
    assert.deepEqual([await suggested(game), await announced(game), await shown(game)], ["c1", "", 4]);

    await press(button(game, "Undo"));
    assert.deepEqual(
      (await heard(page, "gameundo")).map((event) => event.moves),
      [["b2"]],
    );
    assert.match(await announced(game), /Took back b2\. Player O’s turn/);
    await reload(page);
    await click(game, "b2 c1");
    assert.equal((await heard(page, "gameover"))[0].assisted, true);

    await press(button(game, "Review"));
    await press(button(game, "More"));
    await press(button(game, "Move 2, player O’s mistake"));
    assert.match(await announced(game), /Player O played a2\. That turned a draw into a loss; b2 holds it/);
    await reload(page);
    assert.deepEqual([await suggested(game), await shown(game), (await state(game)).moves.length], ["b2", 2, 5]);

    await press(button(game, "Previous move"));
    await press(button(game, "Play from here"));
    const { moves, tally } = await click(game, "b2");
    assert.deepEqual([moves, tally.first], [["a1", "b2"], 1]);
  });
}

test("undo works during the computer's turn and after the end, and the match counts once", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="2" delay="60000"></dots-and-boxes>`);
  await place(game, "a1-b1").click();
  await button(game, "Undo").click();
  await game.evaluate((element) => (element.delay = 0));
  const { tally, moves } = await clickToEnd(game);
  assert.equal((await heard(page, "gamemove")).length, moves.length + 1);

  await button(game, "Undo").click();
  assert.equal((await state(game)).turn, "human");
  assert.deepEqual((await clickToEnd(game)).tally, tally);
  assert.deepEqual(
    (await heard(page, "gameover")).map((event) => event.counted),
    [true, false],
  );
});

test("a hint says whether it is proven, and is dropped if a move comes first", async (t) => {
  const { page, game } = await open(
    t,
    `<dots-and-boxes size="7" opponent="human"></dots-and-boxes><dots-and-boxes size="2"></dots-and-boxes>`,
  );
  const { move, ...estimate } = await game.evaluate((element) => element.hint());
  assert.deepEqual(
    [estimate, await suggested(game)],
    [{ outcome: null, margin: null, chance: null, reason: "safe" }, move],
  );
  assert.match(await game.locator(".hint").textContent(), /an estimate, not proven/);

  const small = page.locator("dots-and-boxes").last();
  assert.equal((await small.evaluate((element) => element.hint())).margin, 2);
  assert.match(await small.locator(".hint").textContent(), /Proven best: it wins by 2/);
  assert.match(await small.locator(".hint").textContent(), /^Try [a-c]\d\u2011[a-c]\d\./, "the move cannot wrap");

  const code = await game.evaluate((element) => {
    element.newGame();
    const hint = element.hint();
    element.play("a1-b1");
    return hint.catch((error) => error.code);
  });
  assert.deepEqual([code, await game.locator("[data-suggested]").count()], ["unavailable", 0]);
});

test("review() gives each move's outcome before and after, and a better move for each mistake", async (t) => {
  const { game } = await open(t, `<tic-tac-toe readonly position="${SLIPS}"></tic-tac-toe>`);
  const review = await game.evaluate((element) => element.review());
  assert.deepEqual(review[0], {
    move: "b2",
    player: "first",
    before: "draw",
    after: "draw",
    better: null,
    reason: null,
    chance: null,
  });
  const mistakes = review
    .filter((entry) => entry.better)
    .map(({ move, player, before, after }) => [move, player, before, after]);
  assert.deepEqual(
    [review.length, mistakes],
    [
      9,
      [
        ["b1", "second", "draw", "loss"],
        ["b3", "first", "win", "draw"],
      ],
    ],
  );
});

test("review() gives a chance where it has no proof, and a reason for each mistake, with no worker too", async (t) => {
  const board = `<dots-and-boxes size="5" readonly></dots-and-boxes>`;
  const { game } = await open(t, board, { init: () => delete window.Worker });
  const match = await createGame("dots-and-boxes", { size: 5 });
  while (!match.state.over) match.play(await match.choose({ level: 4, seed: 1 }));
  await game.evaluate((element, moves) => void (element.position = moves), match.state.moves);
  const review = await game.evaluate((element) => element.review());

  assert.equal(review[0].chance, null, "the networks know nothing of the first move");
  assert.ok(review.some(({ chance }) => chance > 0 && chance < 1));
  assert.ok(review.every(({ after, chance }) => after === null || chance === null));
  assert.ok(review.some(({ better, reason }) => better && reason));
  assert.ok(review.every(({ better, reason }) => better || reason === null));
});

test("a replay steps, jumps, and shows every legal move's result", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe readonly controls="review" position="${SLIPS}"></tic-tac-toe>`);
  assert.equal(await shown(game), 9);
  await button(game, "Go to the start").click();
  await place(game, "a1").click({ force: true });
  assert.equal(await shown(game), 0);
  await game.getByRole("slider").press("ArrowRight");
  await button(game, "All moves").click();
  await game.locator(".result").first().waitFor();
  assert.equal((await game.locator(".result").allTextContents()).join(" "), "Draw Loss Draw Loss Loss Draw Loss Draw");
  assert.equal(await place(game, "b1").getAttribute("aria-label"), "Square b1, free, Loss");
  assert.deepEqual(
    [await button(game, "Play from here").count(), await page.evaluate(() => localStorage.length)],
    [0, 0],
  );
});

test("the review of a large match fills in behind a progress bar, leaves the opening unknown, and can be left", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="7" opponent="human"></dots-and-boxes>`);
  await game.evaluate(async (element) => {
    for (let turn = 0; !element.state.over; turn++)
      await element.play(element.state.legalMoves.at((turn * 7) % element.state.legalMoves.length));
  });
  await button(game, "Review").click();
  assert.ok(await game.getByRole("progressbar").isVisible());
  await page.keyboard.press("Escape");
  assert.equal(await focused(game), "open-review");

  const review = await game.evaluate((element) => element.review());
  assert.deepEqual([review[0].before, review[0].after, review[0].better], [null, null, null]);
  assert.ok(review.slice(-20).every((entry) => entry.before && entry.after));
  await button(game, "Review").click();
  await game.getByRole("slider").fill("1");
  await says(game, "verdict", /unknown/);
});

test("a puzzle starts from its position, where undo stops and a rematch returns", async (t) => {
  const { game } = await open(
    t,
    `<tic-tac-toe position="A1, b1; B2 c3" strategy="unbeatable" delay="0" coordinates></tic-tac-toe>`,
  );
  assert.equal(await button(game, "Undo").getAttribute("aria-disabled"), "true");
  assert.deepEqual(await game.locator("[part=coordinate]").allTextContents(), ["a", "b", "c", "1", "2", "3"]);
  const { legalMoves } = await click(game, "a3");
  assert.equal((await click(game, legalMoves.includes("a2") ? "a2" : "c1")).winner, "human");
  await button(game, "Rematch").click();
  assert.deepEqual((await settled(game)).moves, ["a1", "b1", "b2", "c3"]);
});

test("fifty diagrams start no search, worker or storage", async (t) => {
  const diagram = `<dots-and-boxes readonly controls="review" size="5" first="computer" strategy="expert" position="a1-b1"></dots-and-boxes>`;
  const init = `(${watchWorkers})(); window.touched = 0; Object.defineProperty(window, "localStorage", { get: () => void touched++ })`;
  const { page } = await open(t, diagram.repeat(50), { init });
  await page.waitForTimeout(600);
  assert.deepEqual(await page.evaluate(() => [window.touched, window.workers.started]), [0, 0]);
  assert.deepEqual(
    [await page.locator(".bar:not([data-side=unknown])").count(), await heard(page, "gamemove")],
    [0, []],
  );
});
