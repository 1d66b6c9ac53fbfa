// Keys, tabs, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, click, clickToEnd, heard, open, ready, reload, server, settled, state } from "../support/chromium.mjs";
import { codes, secondTab, stored } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";
import { html } from "../support/server.mjs";

const PAIR = `<tic-tac-toe opponent="human" storage-key="pair"></tic-tac-toe>`;
const KEY = "pencil-games:tic-tac-toe:pair";

const allMoves = (page) =>
  page.locator("tic-tac-toe").evaluateAll((games) => games.map((game) => game.state.moves.join(" ")));

test("each board has its own key, and keeps its match when the page is reordered", async (t) => {
  const boards = [`id="mine"`, `storage-key="site"`, `size="4"`, "", ""].map(
    (more) => `<tic-tac-toe opponent="human" ${more}></tic-tac-toe>`,
  );
  const { page } = await open(t, boards.join(""));
  assert.deepEqual(await stored(page), {});
  for (const [index, move] of ["a1", "b1", "c1", "a2", "b2"].entries())
    await click(page.locator("tic-tac-toe").nth(index), move);

  const path = new URL(page.url()).pathname;
  const names = [
    `${path}#mine`,
    "site",
    `${path}?4x4,human,medium,human,`,
    `${path}?3x3,human,medium,human,`,
    `${path}?3x3,human,medium,human,#2`,
  ];
  assert.deepEqual(
    Object.keys(await stored(page)).sort(),
    names.map((name) => `pencil-games:tic-tac-toe:${name}`).sort(),
  );

  const diagram = `<tic-tac-toe opponent="human" readonly></tic-tac-toe>`;
  await page.goto(
    `${server.add(html([diagram, boards[3], boards[2], boards[4], boards[1], boards[0]].join("")), { path })}?from=mail`,
  );
  await ready(page);
  assert.deepEqual(await allMoves(page), ["", "a2", "c1", "b2", "b1", "a1"]);
});

test("a board that replaces an identical one takes over its match", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  await click(game, "a1");
  await page.evaluate(() => (document.body.innerHTML += ""));
  await ready(page);
  assert.deepEqual(await allMoves(page), ["a1"]);
});

test("two boards on a page that share a key follow each other, and a result counts once", async (t) => {
  const { page } = await open(
    t,
    `<tic-tac-toe id="a" storage-key="k" delay="0"></tic-tac-toe><tic-tac-toe id="b" storage-key="k" delay="0"></tic-tac-toe>`,
  );
  const end = await clickToEnd(page.locator("#a"));
  assert.deepEqual(await state(page.locator("#b")), end);
  assert.equal(end.tally.human + end.tally.computer + end.tally.draws, 1);
  assert.deepEqual(
    (await heard(page)).filter((event) => event.id === "b").map((event) => event.type),
    ["gameready", "gamestart"],
  );
});

test("a second tab follows in silence, and takes over the computer's turn if the first closes", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe delay="0"></tic-tac-toe>`);
  const tab = await secondTab(page);
  await game.evaluate((element) => ((element.delay = 60_000), element.play("a1")));
  await tab.waitForFunction(() => document.body.firstChild.state.moves.length > 0);
  await page.close();
  assert.deepEqual((await settled(tab.locator("tic-tac-toe"))).moves, ["a1", "b2"]);
  assert.deepEqual(
    (await heard(tab, "gamemove")).map((event) => event.move),
    ["b2"],
  );
});

test("with storage blocked, play goes on, the notice shows whatever the controls, and saving recovers", async (t) => {
  const init = () => {
    const real = localStorage;
    window.isBlocked = !sessionStorage.allowed;
    const get = () => {
      if (window.isBlocked) throw new DOMException("denied", "SecurityError");
      return real;
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const { page, game } = await open(t, `<tic-tac-toe delay="0" controls="none"></tic-tac-toe>`, { init });
  const end = await clickToEnd(game);
  assert.deepEqual(await codes(page), ["storage-failed"]);
  assert.equal(await game.evaluate((element) => element.clearSaved().catch((error) => error.code)), "storage-failed");
  await button(game, "Try saving again").click();
  assert.equal((await codes(page)).length, 2);

  await page.evaluate(() => (window.isBlocked = !(sessionStorage.allowed = true)));
  await button(game, "Try saving again").click();
  assert.equal(await game.locator(".notice").isVisible(), false);
  assert.ok(await focused(game), "the focus must not vanish with the notice");
  await reload(page);
  assert.deepEqual(await state(game), { ...end, actions: ["open-review"] });
});

test("with storage really full, the earlier save stays and saving recovers", async (t) => {
  const { page, game } = await open(t, PAIR);
  await click(game, "a1");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too large: try half as much.
      }
    }
  });
  assert.deepEqual([(await click(game, "b2 c3")).moves.length, await codes(page)], [3, ["storage-failed"]]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  assert.match((await stored(page))[KEY], /"moves":"a1"/);
  await button(game, "Try saving again").click();
  await reload(page);
  assert.deepEqual(await allMoves(page), ["a1 b2 c3"]);
});

test("a save that is cleared in mid-match, here or in another tab, is reported and comes back", async (t) => {
  const { page, game } = await open(t, PAIR);
  await click(game, "a1");
  await page.evaluate(() => localStorage.clear());
  await click(game, "b2");
  assert.match(await game.locator(".notice").innerText(), /was saved again/);

  const tab = await secondTab(page);
  await tab.evaluate(() => localStorage.clear());
  await button(game, "Try saving again").click();
  await reload(page);
  assert.deepEqual(await allMoves(page), ["a1 b2"]);
});

const SAVE = readFileSync(new URL("../fixtures/saves/v1-tic-tac-toe.json", import.meta.url), "utf8");
for (const [name, text, notice] of [
  ["is cut off", SAVE.slice(0, 200), /cannot be read/],
  ["has the wrong shape", `{"version":1,"game":"tic-tac-toe","match":[]}`, /cannot be read/],
  ["holds an illegal move", SAVE.replace("b2 a1", "b2 b2"), /cannot be read/],
  ["is too long", SAVE + " ".repeat(2e6), /cannot be read/],
  ["is from a newer version", SAVE.replace(`"version":1`, `"version":4`), /newer version/],
]) {
  test(`a save that ${name} is left alone until the player discards it`, async (t) => {
    const { page, game } = await open(t, PAIR);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await reload(page);
    await click(game, "a1 b2");
    assert.match(await game.locator(".notice").innerText(), notice);
    assert.deepEqual([await codes(page), (await stored(page))[KEY] === text], [["save-unreadable"], true]);
    await button(game, "Discard saved match").click();
    await reload(page);
    assert.deepEqual([await allMoves(page), await codes(page)], [["a1 b2"], []]);
  });
}

test("Manage saved play shows what is stored, and asks before it deletes it", async (t) => {
  const { page, game } = await open(t, PAIR);
  await button(game, "Manage saved play").click();
  const panel = game.locator("#storage");
  assert.match(await panel.innerText(), /Nothing is saved/);
  await click(game, "a1 b2");
  assert.match(await panel.innerText(), new RegExp(`a match of 2 moves.*${KEY}`, "s"));
  await button(game, "Delete saved play").click();
  assert.deepEqual([Object.keys(await stored(page)), await focused(game)], [[KEY], "cancel"]);
  await button(game, "Keep them").click();
  assert.deepEqual([Object.keys(await stored(page)), await focused(game)], [[KEY], "delete"]);
  await button(game, "Delete saved play").click();
  await button(game, "Delete").click();
  assert.deepEqual([await stored(page), await codes(page), await allMoves(page)], [{}, [], ["a1 b2"]]);
});
