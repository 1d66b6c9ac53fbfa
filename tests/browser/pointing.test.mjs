// What lets a lesson's text point at the board: marks, showMove() and gamestep.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, open, place, state } from "../support/chromium.mjs";
import { X_WINS, call, moves, pair, set, shown } from "../support/games.mjs";

const steps = async (page) =>
  (await heard(page, "gamestep")).map(({ step, state }) => (step === state.step ? step : NaN));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("marks stand on their places, are in the accessible names, and let a click through", async (t) => {
  const { page, game } = await open(t, pair(`marks="a1-a2 B2-C2=<b> c3=1"`, "dots-and-boxes"));
  assert.deepEqual(await game.locator("[part=label]").allTextContents(), ["<b>", "1"]);
  for (const [move, mark, name] of [
    ["a1-a2", "highlight", /, marked$/],
    ["b2-c2", "label", /, labelled <b>$/],
  ]) {
    const [[x, y], [lineX, lineY]] = [
      await centre(game.locator(`[part=${mark}]`).first()),
      await centre(place(game, move)),
    ];
    assert.ok(Math.hypot(x - lineX, y - lineY) < 1, move);
    assert.match(await place(game, move).getAttribute("aria-label"), name);
    await page.mouse.click(x, y);
  }
  assert.equal(await game.getByRole("img").getAttribute("aria-label"), "Box c3, labelled 1");

  await set(game, { marks: [] });
  assert.deepEqual([await game.locator(".marker").count(), await moves(game)], [0, "a1-a2 b2-c2"]);
});

test("bad marks are reported once, and keep the match", async (t) => {
  const { page, game } = await open(t, pair(`marks="b2"`));
  await click(game, "b2");
  assert.match(await place(game, "b2").getAttribute("aria-label"), /, marked$/);
  for (const marks of ["d4", "a1=long"]) await set(game, { marks });
  await click(game, "a1");
  const errors = await heard(page, "gameerror");
  assert.deepEqual(
    errors.map(({ code, message }) => `${code} ${message.split(" ")[0]}`),
    [`bad-setting marks="d4"`, `bad-setting marks="a1=long"`],
  );
  assert.deepEqual([await game.locator(".marker").count(), await moves(game)], [0, "b2 a1"]);
});

test("showMove() steps through a bare diagram, and gamestep tells of each change", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe readonly controls="none" position="${X_WINS}"></tic-tac-toe>`);
  for (const [count, marks] of [
    [2, 2],
    [2, 2],
    [0, 0],
    [null, 5],
  ]) {
    assert.deepEqual([(await call(game, "showMove", count)).step, await shown(game)], [count, marks]);
  }
  for (const count of [6, -1, 1.5, "x", undefined])
    assert.equal((await call(game, "showMove", count)).code, "bad-setting", String(count));
  assert.deepEqual([await steps(page), await game.locator("[data-action]:visible").count()], [[2, 0, null], 0]);
});

test("gamestep follows a player through a review, however it is left", async (t) => {
  const { page, game } = await open(t, pair());
  await click(game, "a1");
  assert.equal((await call(game, "showMove", 1)).code, "unavailable");
  await click(game, X_WINS.slice(3));
  await call(game, "showMove", 3);
  await button(game, "Next move").click();
  await game.getByRole("slider").press("Home");
  await button(game, "Close").click();
  await call(game, "showMove", 5);
  await call(game, "newGame");
  assert.deepEqual([await steps(page), (await state(game)).step], [[3, 4, 0, null, 5, null], null]);
});
