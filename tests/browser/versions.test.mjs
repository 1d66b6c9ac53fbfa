// Saves of each format, and the script of the release that wrote format 1 beside today's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { button, click, open, ready, reload, server, state } from "../support/chromium.mjs";
import { X_WINS, call, codes, moves, pair, reaches, said, says } from "../support/games.mjs";
import { secondTab, set, shown, stored, suggested } from "../support/games.mjs";
import { html } from "../support/server.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url));

/** `dist/tic-tac-toe.js` as that release built it. */
const OLDER = `<script src="${server.add(gunzipSync(fixture("v1-tic-tac-toe.js.gz")), { path: "/older.js" })}"></script>`;

async function openSave(t, version, tag, attributes) {
  const { page, game } = await open(t, `<${tag} storage-key="k" delay="0" ${attributes}></${tag}>`);
  const save = { [`pencil-games:${tag}:k`]: String(fixture(`v${version}-${tag}.json`)) };
  await page.evaluate((items) => Object.assign(localStorage, items), save);
  await reload(page);
  assert.deepEqual([await codes(page), await stored(page)], [[], save]);
  return { ...(await state(game)), page, game };
}

test("a real save of format 1 opens whole in tic-tac-toe", async (t) => {
  const { game, tally, winner } = await openSave(t, 1, "tic-tac-toe", `position="b2"`);
  assert.deepEqual(
    [await moves(game), tally, winner, await shown(game)],
    ["b2 a1 a3 b1 c1", { human: 0, computer: 1, draws: 0 }, "computer", 4],
  );
});

test("a real save of format 1 opens whole in dots and boxes, and is written as format 3", async (t) => {
  const { page, game, tally, strategy } = await openSave(t, 1, "dots-and-boxes", `size="2"`);
  assert.deepEqual(
    [await moves(game), tally.computer, strategy, await suggested(game), await game.locator(".pending").isVisible()],
    ["a1-b1 a2-a3", 1, "crafty", "b3-c3", true],
  );
  const played = await click(game, "b3-c3");
  await reload(page);
  assert.deepEqual([await state(game), JSON.parse(Object.values(await stored(page))[0]).version], [played, 3]);
});

test("a real save of format 2 opens with its level, its resignation, and another board's names", async (t) => {
  const { game, level, resigned, tally } = await openSave(t, 2, "dots-and-boxes", `size="2" strategy="ladder"`);
  assert.deepEqual([level, resigned, tally], [4, "human", { human: 1, computer: 1, draws: 0 }]);
  await set(game, { strategy: null, opponent: "human" });
  const { names, step } = await state(game);
  assert.deepEqual([names, step], [{ first: "Zoë", second: "ليلى" }, 1]);
});

test("a real save of format 2 opens with its puzzle and its verdict", async (t) => {
  const { game, verdict } = await openSave(t, 2, "tic-tac-toe", `puzzle="medium" seed="1"`);
  assert.deepEqual([await moves(game), verdict], ["c1 b1 b3 b2 a1 c2", "missed"]);
});

test("a real save of format 3 opens with its setup, its side line, and the match that this left", async (t) => {
  const attributes = `size="2" opponent="human" setup="a1-b1 a2-b2 a1-a2 b1-b2 a1=second turn=first"`;
  const { game, setup, original, tally } = await openSave(t, 3, "dots-and-boxes", attributes);
  assert.deepEqual([await moves(game), tally], ["b1-c1 a3-b3", { first: 1, second: 0, draws: 0 }]);
  assert.match(setup, /a1=second turn=first$/);
  const { record, names, resigned, step } = await call(game, "backToMatch");
  assert.deepEqual([record, names, resigned, step], [original, { first: "Zoë", second: "ليلى" }, "second", 1]);
});

test("a real save of format 3 opens with the help that its exercise has had", async (t) => {
  const { game, assisted, verdict } = await openSave(t, 3, "tic-tac-toe", `position="a1 b1 b2 c3" goal="win"`);
  assert.deepEqual([await moves(game), assisted, verdict], ["a1 b1 b2 c3", true, "open"]);
});

for (const late of [{}, { position: "a1" }, { id: "late" }, { storageKey: "late", position: "a1" }]) {
  test(`what the older script saved is found after an upgrade, with ${JSON.stringify(late)} set late`, async (t) => {
    const { page, game } = await open(t, pair(), { head: OLDER });
    await set(game, late);
    await click(game, X_WINS.slice(late.position ? 3 : 0));
    server.add(html(pair()), { path: new URL(page.url()).pathname });
    await reload(page);
    await set(game, late);
    const { tally, verdict } = await state(game);
    assert.deepEqual([await moves(game), tally.first, verdict], [X_WINS, 1, null]);

    await button(game, "Undo").click();
    await reload(page);
    await set(game, late);
    assert.deepEqual([await moves(game), (await state(game)).tally.first], ["a1 a2 b1 b2", 1]);
  });
}

test("a save of format 1 stays with its storage key when the board is given another", async (t) => {
  const { page, game } = await open(t, pair(`storage-key="monday"`), { head: OLDER });
  await click(game, "a1 b2");
  const save = await stored(page);
  server.add(html(pair(`storage-key="monday"`)), { path: new URL(page.url()).pathname });
  await reload(page);

  await set(game, { storageKey: "tuesday" });
  assert.equal(await moves(game), "");
  await call(game, "clearSaved");
  assert.deepEqual(await stored(page), save);
  await set(game, { storageKey: "monday" });
  assert.equal(await moves(game), "a1 b2");
});

test("a tab that still runs the older script meets a newer save with its notice, and overwrites nothing", async (t) => {
  const body = pair(`storage-key="k"`);
  const { page, game: older } = await open(t, body, { head: OLDER });
  await click(older, "a1");
  const tab = await secondTab(page, server.add(html(body)));
  const newer = tab.locator("tic-tac-toe");
  await reaches(newer, { moves: ["a1"] });
  const resigned = await call(newer, "resign");
  const save = await stored(tab);

  await says(older, "notice", /newer version/);
  await click(older, "a2 b1 b2 c1");
  await button(older, "Rematch").click();
  await page.reload();
  await ready(page);
  await click(older, "c3");
  assert.match(await said(older, "notice"), /newer version/);
  assert.deepEqual([await stored(page), await codes(page)], [save, ["save-unreadable"]]);
  await reload(tab);
  assert.deepEqual([await state(newer), resigned.resigned], [resigned, "second"]);
});
