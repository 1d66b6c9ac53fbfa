// No match is lost, whatever an app does to the element: late attributes, routers, twins, diagrams and bad values.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, open, place, ready, reload, server, state } from "../support/chromium.mjs";
import { X_WINS, call, codes, fillStorage, moves, pair, reaches } from "../support/games.mjs";
import { secondTab, set, stored } from "../support/games.mjs";
import { html } from "../support/server.mjs";

const ONE_WIN = { first: 1, second: 0, draws: 0 };
const savedMoves = async (page) =>
  Object.fromEntries(Object.entries(await stored(page)).map(([key, save]) => [key, JSON.parse(save).match.moves]));

for (const id of [`id="game"`, ""]) {
  test(`a position that arrives late finds its save again, ${id ? "with" : "without"} an id`, async (t) => {
    const { page, game } = await open(t, `<dots-and-boxes ${id} delay="0"></dots-and-boxes>`);
    await set(game, { position: "a1-b1 b2-c2" });
    const played = await click(game, "c4-d4");
    const save = await stored(page);
    await reload(page);
    await set(game, { position: "a1-b1 b2-c2" });
    assert.deepEqual([await state(game), await stored(page), played.moves.length], [played, save, 4]);
  });
}

test("a router that reuses a board for another storage-key keeps both lessons", async (t) => {
  const { page, game } = await open(t, pair(`id="game" storage-key="lesson1" position="a1"`));
  await click(game, "b1");
  await set(game, { storageKey: "lesson2", position: "c3" });
  await click(game, "a2");
  assert.deepEqual(await savedMoves(page), {
    "pencil-games:tic-tac-toe:lesson1": "a1 b1",
    "pencil-games:tic-tac-toe:lesson2": "c3 a2",
  });
  await set(game, { storageKey: "lesson1", position: "a1" });
  assert.deepEqual([await moves(game), await codes(page)], ["a1 b1", []]);
});

test("a router that reuses a board for another address keeps both pages' matches", async (t) => {
  const { page, game } = await open(t, pair(`position="a1"`));
  const home = page.url();
  const go = (url, position) =>
    game.evaluate((element, to) => (history.pushState(null, "", to[0]), (element.position = to[1])), [url, position]);
  await click(game, "b1");
  const other = server.add(html(pair(`position="c3"`)));
  await go(other, "c3");
  await click(game, "a2");
  await go(home, "a1");
  assert.equal(await moves(game), "a1 b1");
  await page.goto(other);
  await ready(page);
  assert.equal(await moves(game), "c3 a2");
});

test("a board that replaces its twin in a cross-fade takes over its match and its key", async (t) => {
  const { page, game } = await open(t, pair());
  await click(game, "a1");
  await game.evaluate(async (old) => {
    await document.body.appendChild(old.cloneNode()).ready;
    old.remove();
  });
  assert.equal(await moves(game), "a1");
  await click(game, "b2");
  await reload(page);
  assert.deepEqual([await moves(game), Object.values(await savedMoves(page))], ["a1 b2", ["a1 b2"]]);
});

test("twins that both stay keep a match each", async (t) => {
  const { page } = await open(t, pair().repeat(2));
  const [one, two] = await page.locator("tic-tac-toe").all();
  await click(two, "c3");
  await click(one, "a1");
  await reload(page);
  assert.deepEqual([await moves(one), await moves(two)], ["a1", "c3"]);
});

for (const area of ["none", "session"]) {
  test(`a win while storage is "${area}" stays in the tally, with no notice`, async (t) => {
    const { page, game } = await open(t, pair(`id="game"`));
    await click(game, "a1");
    await set(game, { storage: area });
    await click(game, "a2 b1 b2 c1");
    await set(game, { storage: "local" });
    assert.deepEqual([(await state(game)).tally, await codes(page)], [ONE_WIN, []]);
    await reload(page);
    assert.deepEqual([await moves(game), (await state(game)).tally], [X_WINS, ONE_WIN]);
  });
}

test("a solution shown as a diagram, and moves made on it, touch neither the save nor the tally", async (t) => {
  const { page, game } = await open(t, pair(`position="a1"`));
  const played = await click(game, "b2 c3");
  const save = await stored(page);
  await set(game, { readOnly: true, position: "a1 a2 b1 b2" });
  assert.equal((await call(game, "play", "c1")).winner, "first");
  await set(game, { readOnly: false, position: "a1" });
  assert.deepEqual([await state(game), await stored(page)], [played, save]);

  await set(game, { readOnly: true });
  for (const move of ["a2", "b1", "c2"]) await call(game, "play", move);
  await set(game, { readOnly: false });
  assert.deepEqual([await state(game), await stored(page)], [played, save]);
});

test("a bad size that is put right leaves the match and its save", async (t) => {
  const { page, game } = await open(t, pair(`size="4"`));
  await click(game, "d4 a1");
  const save = await stored(page);
  await set(game, { size: "huge" });
  await set(game, { size: 4 });
  assert.deepEqual([await moves(game), await stored(page), await codes(page)], ["d4 a1", save, ["bad-setting"]]);
});

test("a valid change on a board in play starts a new match, even when it is changed back", async (t) => {
  const { page, game } = await open(t, pair(`id="game"`));
  await click(game, X_WINS);
  await set(game, { size: 4 });
  await set(game, { size: 3 });
  assert.equal(await moves(game), "");
  await reload(page);
  assert.deepEqual([await moves(game), (await state(game)).tally], ["", ONE_WIN]);
});

test("two boards with one storage-key and different attributes keep both matches and one tally", async (t) => {
  const { page } = await open(t, pair(`storage-key="k"`) + pair(`storage-key="k" size="4"`));
  const [small, large] = await page.locator("tic-tac-toe").all();
  await click(large, "d4");
  await click(small, X_WINS);
  await click(large, "a1");
  await reload(page);
  assert.deepEqual([await moves(small), await moves(large), await codes(page)], [X_WINS, "d4 a1", []]);
  assert.deepEqual([(await state(small)).tally, (await state(large)).tally], [ONE_WIN, ONE_WIN]);
});

for (const [name, change, more] of [
  ["id", (element) => (element.id = "late"), `id="late"`],
  ["address", (_, url) => history.pushState(null, "", url), ""],
]) {
  for (const when of ["appended", "ready"]) {
    test(`a board whose ${name} is set just after it is ${when} saves where a reload reads`, async (t) => {
      const { page, game } = await open(t, "");
      const url = server.add("");
      await page.evaluate(`(async () => {
        const element = Object.assign(document.createElement("tic-tac-toe"), { opponent: "human" });
        document.body.append(element);
        ${when === "ready" ? "await element.ready;" : ""}
        (${change})(element, "${url}");
      })()`);
      await ready(page);
      await click(game, "b2");
      server.add(html(pair(more)), { path: new URL(page.url()).pathname });
      await reload(page);
      assert.deepEqual([await moves(game), Object.keys(await stored(page)).length], ["b2", 1]);
    });
  }
}

test("a board that nobody has played on follows the address to that page's match, and back", async (t) => {
  const { page, game } = await open(t, pair());
  const played = page.url();
  await click(game, "a1");
  await page.goto(server.add(html(pair())));
  await ready(page);
  await page.evaluate((url) => history.pushState(null, "", url), played);
  await reaches(game, { moves: ["a1"] });
  await page.goBack();
  await reaches(game, { moves: [] });
});

test("a winning move that two tabs both play while storage is full counts once", async (t) => {
  const body = `<tic-tac-toe position="a1 a2 c3 b2" delay="60000"></tic-tac-toe>`;
  const { page, game } = await open(t, body, { init: fillStorage });
  const tab = await secondTab(page);
  const games = [game, tab.locator("tic-tac-toe")];
  await place(game, "b1").click();
  await reaches(games[1], { turn: "computer" });
  for (const one of games) await one.evaluate((element) => ((window.isFull = true), (element.delay = 0)));
  for (const one of games) await reaches(one, { winner: "computer" });
  assert.deepEqual([(await heard(page, "gameover")).length, (await heard(tab, "gameover")).length], [1, 1]);

  for (const one of games) await one.evaluate(() => (window.isFull = false));
  await button(game, "Try saving again").click();
  // The other tab finds its own match in the store, and so has nothing left to save.
  await games[1].locator(".notice").waitFor({ state: "hidden" });
  await button(games[1], "Rematch").click();
  await reaches(game, { over: false });
  await reload(page);
  for (const one of games) assert.deepEqual((await state(one)).tally, { human: 0, computer: 1, draws: 0 });
});
