// The card says what is going on, where the player is looking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, open, place, reload, settled, state } from "../support/chromium.mjs";
import { inView } from "../support/faults.mjs";
import { X_WINS, announced, call, fillStorage, moves, pair, said, says, set, stored } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";

const radio = (game, name) => game.getByRole("radio", { name, exact: true });

test("the storage notice is in view, each failed try changes it, and the panel does not promise a save", async (t) => {
  const init = `(${fillStorage})(); window.isFull = true`;
  const { game } = await open(t, pair("", "dots-and-boxes"), { init, viewport: { width: 900, height: 700 } });
  await click(game, "a1-b1");
  assert.ok(await inView(game.locator(".notice")));
  const texts = [await said(game, "notice")];
  for (let tries = 0; tries < 2; tries++) {
    await button(game, "Try saving again").press("Enter");
    texts.push(await said(game, "notice"));
    assert.ok((await announced(game)).includes(texts.at(-1)));
  }
  assert.equal(new Set(texts).size, 3);
  await button(game, "Manage saved play").click();
  assert.match(await said(game, "storage"), /^Nothing can be saved/);
});

test("with storage blocked, Manage saved play says so before any move", async (t) => {
  const init = () => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") });
  const { game } = await open(t, pair(), { init });
  await button(game, "Manage saved play").click();
  assert.match(await game.locator(".contents").textContent(), /^Nothing can be saved/);
});

test("Delete saved play takes the tally too, and it does not come back", async (t) => {
  const { page, game } = await open(t, pair());
  await click(game, X_WINS);
  await button(game, "Manage saved play").click();
  await button(game, "Delete saved play").click();
  await button(game, "Delete").click();
  assert.deepEqual([await stored(page), await game.locator(".count-value").allTextContents()], [{}, ["0", "0", "0"]]);
  assert.deepEqual([(await announced(game)).trim(), await focused(game)], ["Saved play is deleted.", "delete"]);
  await button(game, "Rematch").click();
  await click(game, "b2");
  await reload(page);
  assert.deepEqual([await moves(game), (await state(game)).tally.first], ["b2", 0]);
});

test("until a person has moved, a setting applies at once and nothing asks about giving up", async (t) => {
  const { game } = await open(t, `<dots-and-boxes delay="0"></dots-and-boxes>`);
  await button(game, "Settings").click();
  for (const name of ["5×5", "Crafty", "Computer"]) await radio(game, name).check();
  assert.equal((await settled(game)).moves.length, 1);
  await radio(game, "Casual").check();
  await settled(game);
  await button(game, "Start new game").click();
  assert.deepEqual([await game.getByRole("dialog").count(), await game.locator(".pending:visible").count()], [0, 0]);
  const { size, strategy } = await click(game, (await settled(game)).legalMoves.at(-1));
  assert.deepEqual([size, strategy, await said(game, "name")], [{ columns: 5, rows: 5 }, "casual", "You"]);
  assert.equal(await game.locator(".player.two .name").textContent(), "Casual");
});

test("a waiting setting has its button in view, also in a review", async (t) => {
  const { game } = await open(t, pair(), { viewport: { width: 320, height: 568 } });
  await click(game, "a1");
  await button(game, "Settings").click();
  await radio(game, "4×4").check();
  assert.ok(await inView(button(game, "Start it now")));
  assert.match(await announced(game), /will apply to the next match/);
  await click(game, X_WINS.slice(3));
  await button(game, "Review").click();
  await radio(game, "5×5").check();
  assert.ok(await inView(button(game, "Rematch")));
  await button(game, "Rematch").click();
  assert.equal((await state(game)).size.rows, 5);
});

test("a win that is not counted says why", async (t) => {
  const { game } = await open(t, pair());
  await click(game, X_WINS);
  assert.equal(await game.locator(".note").isVisible(), false);
  await button(game, "Undo").click();
  assert.deepEqual((await click(game, "c3 c2")).tally, { first: 1, second: 0, draws: 0 });
  await says(game, "note", /counts once/);
  assert.match(await announced(game), /Player O wins\. A match counts once/);
});

test("Reset score says which score it erases", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="0"></tic-tac-toe>`);
  await call(game, "resign");
  await button(game, "Rematch").click();
  await click(game, "a1");
  await button(game, "Settings").click();
  await radio(game, "Two players").check();
  await button(game, "Reset score").click();
  assert.match(await said(game, "question"), /the score against the computer/);
  await button(game, "Keep it").click();
  await button(game, "Start it now").click();
  await call(game, "resign");
  await button(game, "Reset score").click();
  assert.match(await said(game, "question"), /the score between two players/);
});

test("a hint leaves the tally in view, brings coordinates, and can be dismissed", async (t) => {
  const { page, game } = await open(t, pair("", "dots-and-boxes"));
  const coordinates = game.locator("[part=coordinate]:visible");
  for (const dismiss of [() => button(game, "Dismiss the hint").click(), () => page.keyboard.press("Escape")]) {
    await button(game, "Hint").click();
    await game.locator("[data-suggested]").waitFor();
    const [hint, tally] = [await game.locator(".hint").boundingBox(), await game.locator(".counts").boundingBox()];
    assert.ok(hint.y + hint.height <= tally.y);
    assert.equal((await coordinates.allTextContents()).join(""), "abcd1234");
    await dismiss();
    assert.deepEqual(
      [await game.locator(".hint:visible, [data-suggested]").count(), await coordinates.count()],
      [0, 0],
    );
    assert.ok(await focused(game), "the focus must not vanish with the hint");
  }
  await set(game, { controls: "none" });
  await place(game, (await call(game, "hint")).move).click();
  assert.equal((await state(game)).moves.length, 1);
});
