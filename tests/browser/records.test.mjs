// A match that travels as text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, open, reload, state } from "../support/chromium.mjs";
import { X_WINS, announced, call, codes, moves, pair, reaches, secondTab, set } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";

/** The record of these moves between Ada and Zoë, made on a board of its own. */
function recordOf(page, played, tag = "tic-tac-toe", size = 3) {
  return page.evaluate(
    async ([name, properties, list]) => {
      const element = document.body.appendChild(Object.assign(document.createElement(name), properties));
      for (const move of list) await element.play(move);
      element.remove();
      window.heard.length = 0;
      return element.state.record;
    },
    [tag, { size, opponent: "human", names: "Ada, Zoë", storage: "none" }, played.split(" ")],
  );
}

for (const [tag, played] of [
  ["tic-tac-toe", "a1 b2 d4"],
  ["dots-and-boxes", "a1-b1 b2-c2 d5-e5"],
]) {
  test(`load() opens a match of ${tag} as history, which is saved, undone and played on`, async (t) => {
    const { page, game } = await open(t, `<${tag}></${tag}>`);
    const record = await recordOf(page, played, tag, 4);
    const loaded = await call(game, "load", record);
    assert.deepEqual(
      [loaded.record, loaded.size.rows, loaded.opponent, loaded.names, await moves(game)],
      [record, 4, "human", { first: "Ada", second: "Zoë" }, played],
    );
    assert.deepEqual(
      (await heard(page)).map(({ type }) => type),
      ["gamestart"],
    );
    await reaches((await secondTab(page)).locator(tag), { record });
    await reload(page);
    assert.deepEqual(await state(game), loaded);
    await button(game, "Undo").click();
    assert.match((await click(game, played.split(" ").at(-1))).record, /, assisted, /);
    assert.equal(await moves(game), played);
  });
}

test("a finished match that is loaded adds nothing to the tally, and one that is finished here does", async (t) => {
  const { page, game } = await open(t, pair());
  const [ended, unfinished] = [await recordOf(page, X_WINS), await recordOf(page, "a1 a2 b1 b2")];
  const { winner, tally } = await call(game, "load", ended);
  assert.deepEqual([winner, tally.first, await heard(page, "gameover")], ["first", 0, []]);
  await call(game, "load", unfinished);
  assert.equal((await click(game, "c1")).tally.first, 1);
});

test("a record is read as people pass it on", async (t) => {
  const { page, game } = await open(t, pair());
  const record = await recordOf(page, X_WINS);
  for (const text of [
    `On Monday, Ada wrote:\n> ${record.replace(/(.{25,}?) /g, "$1\r\n> ")}\n\nWell played!`,
    `\`${record}\``,
    `“${record.replace(X_WINS, ` ${X_WINS.toUpperCase()} `)}”`,
    `https://example.com/play.html#${encodeURIComponent(record)}`,
    String(new URLSearchParams({ match: record })),
  ]) {
    await call(game, "newGame");
    assert.equal((await call(game, "load", text)).record, record, text);
  }
});

test("names that a URL or a record gives a meaning to come back as they were", async (t) => {
  const { game } = await open(t, pair());
  const names = { first: "C++ 100%25 & (co)", second: `Bo, "moves a1" #1` };
  await set(game, { names: Object.values(names) });
  const { record } = await click(game, "b2");
  await set(game, { names: null });
  for (const text of [record, encodeURIComponent(record)])
    assert.deepEqual((await call(game, "load", text)).names, names);
});

test("a record that is cut off, altered or of the other game is refused, and the board stays", async (t) => {
  const { page, game } = await open(t, pair());
  const [record, other] = [await recordOf(page, X_WINS), await recordOf(page, "a1-b1", "dots-and-boxes")];
  const before = await click(game, "c3");
  for (const text of [record.slice(0, -12), record.replace("a2", "a3"), other, "", null, "x".repeat(1e6)]) {
    const { code, message } = await call(game, "load", text);
    assert.deepEqual([code, message.length < 300, await state(game)], ["bad-record", true, before], message);
  }
  assert.match((await call(game, "load", other)).message, /is not a match of tic-tac-toe/);
});

test("the record attribute wins over the others, needs no script, and a bad one is reported", async (t) => {
  const record = await recordOf((await open(t, "")).page, "a1 b2");
  const { page, game } = await open(t, `<tic-tac-toe size="5" position="e5" record="${record}"></tic-tac-toe>`);
  assert.equal((await state(game)).record, record);
  await click(game, "c3");
  await reload(page);
  assert.equal(await moves(game), "a1 b2 c3");
  await set(game, { record: record.slice(0, -3) });
  assert.deepEqual(await codes(page), ["bad-record"]);
  await set(game, { record });
  assert.equal(await moves(game), "a1 b2 c3");
});

test("Copy match puts the record on the clipboard, and says so", async (t) => {
  const { page, game } = await open(t, pair(), { permissions: ["clipboard-read", "clipboard-write"] });
  const { record } = await click(game, X_WINS);
  await button(game, "Review").click();
  await button(game, "More").click();
  await game.locator(".mistake").first().waitFor();
  await button(game, "Copy match").click();
  await button(game, "Copied").waitFor();
  assert.match(await announced(game), /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), record);
});

test("where the clipboard is refused, Copy match selects the record in a field", async (t) => {
  const { page, game } = await open(t, pair(), { headers: { "permissions-policy": "clipboard-write=()" } });
  const { record } = await click(game, X_WINS);
  await button(game, "Review").click();
  await button(game, "More").click();
  await button(game, "Copy match").press("Enter");
  const field = game.getByLabel("Select this text and copy it");
  const selected = await field.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  assert.deepEqual([selected, await focused(game)], [record, "record"]);
  await page.keyboard.press("Escape");
  assert.equal(await focused(game), "open-review");
});
