// Setups in the engine, and `readMatch`. The native tests have the many spellings of drawings, lists and files.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/package.mjs";

const { createGame, readMatch } = await import(pathToFileURL(join(DIST, "engine.js")));

const SETUP = "a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 a1=second turn=first";
const DRAWING = "+---+   +\n| 2 |\n+---+   +\n        |\n+   +   +";
const RECORD =
  "pencil-games record 1, tic-tac-toe 3x3, first (Ada) vs second (Bo), moves b2 a1, unfinished, unassisted, check 3814b17d";

const summary = ({ game, size, setup, moves }) => `${game} ${size.columns}x${size.rows} [${setup ?? ""}] ${moves}`;
const quoted = (text, width) => text.replace(new RegExp(`.{1,${width}}`, "g"), "> $&\r\n");

test("a game starts from a setup, which has no moves and cannot be undone", async () => {
  const game = await createGame("dots-and-boxes", { setup: DRAWING, position: "b1-c1" });
  const { size, setup, moves, turn, scores, owners } = game.state;
  assert.deepEqual(
    { size, setup, moves, turn, scores },
    { size: { columns: 2, rows: 2 }, setup: SETUP, moves: ["b1-c1"], turn: "second", scores: { first: 0, second: 1 } },
  );
  const nobodys = { "a1-b1": null, "a1-a2": null, "b1-b2": null, "a2-b2": null, "c2-c3": null };
  assert.deepEqual(owners, { ...nobodys, "b1-c1": "first", a1: "second" });
  assert.throws(() => game.play("c2-c3"), { code: "illegal-move" });
  assert.equal(game.play("c1-c2").setup, SETUP);
  game.undo();
  assert.throws(() => game.undo(), { code: "unavailable" });
});

test("searches see the setup and its turn", async () => {
  const hint = async (turn) => (await createGame("tic-tac-toe", { setup: ["a1=x", "b1=x", `turn=${turn}`] })).hint();
  assert.deepEqual([(await hint("x")).reason, (await hint("o")).reason], ["wins", "blocks"]);
});

test("a bad setup is refused with its cause, and a drawing is never taken for no moves", async () => {
  const refused = (options, message) =>
    assert.rejects(createGame("dots-and-boxes", options), { code: "bad-setting", message });
  await refused({ setup: "a1=first" }, /^setup="a1=first" is impossible, as box a1 has an owner but is open/);
  await refused({ setup: DRAWING, size: 3 }, /draws a 2x2 board, but the size is 3x3/);
  await refused({ position: DRAWING }, /^[^\n]* use setup for a drawing/);
});

test("readMatch gives the position, and a record that holds the same", async () => {
  const { record, ...found } = await readMatch(DRAWING);
  assert.deepEqual(found, { game: "dots-and-boxes", size: { columns: 2, rows: 2 }, setup: SETUP, moves: [] });
  assert.match(record, /^pencil-games record 2, /);
  assert.deepEqual(await readMatch(record), { record, ...found });
  assert.match((await readMatch("3,2\n(0, 0) - (1, 0)")).record, /^pencil-games record 1, .* 3x2, .*, moves a1-b1,/);
  assert.equal(summary(await readMatch("a1 b1", { game: "dots-and-boxes", size: 5 })), "dots-and-boxes 5x5 [] a1-b1");
});

test("a record is found in a link, however mail has treated that", async () => {
  const link = `https://example.org/review.html#${new URLSearchParams({ id: "k3", match: RECORD })}`;
  for (const text of [
    link,
    `See #2 (100% lost): <${link}>.`,
    quoted(link, 31),
    `https://example.org/embed.html?game=tic-tac-toe&record=${encodeURIComponent(RECORD)}`,
    `https://filter.example/?url=${encodeURIComponent(link)}&data=1`,
    `<tic-tac-toe size="5" record="${RECORD}"></tic-tac-toe>`,
  ])
    assert.equal((await readMatch(text, { game: "dots-and-boxes" })).record, RECORD, text);
  await assert.rejects(readMatch(link.slice(0, -3)), { code: "bad-record", message: /is cut off/ });
});

test("a position is found in the fields of a link, or the attributes of a tag", async () => {
  const fields = new URLSearchParams({ game: "dots-and-boxes", size: 2, setup: SETUP, position: "b1-c1 a2-a3" });
  const link = `https://example.org/play.html?${fields}`;
  for (const text of [
    link,
    `Try this (${link}). It is a draw!`,
    `${link}.\nAda`,
    `${link}\nthanks\n`,
    link.replace("?", "#"),
    ...[9, 24, 37, 50, 72].map((width) => `${quoted(link, width)}What do you think?`),
    `<iframe src="${link.replaceAll("&", "&amp;")}" title="A game"></iframe>`,
    `<dots-and-boxes size=2 data-size="5" setup='${SETUP}'\n  position="b1-c1 a2-a3" readonly></dots-and-boxes>`,
    `<dots-and-boxes position="b1-c1 a2-a3" setup="\n${DRAWING}"></dots-and-boxes>`.replace(/^/gm, "> "),
  ]) {
    const found = await readMatch(text, { game: "tic-tac-toe", size: 4 });
    assert.equal(summary(found), `dots-and-boxes 2x2 [${SETUP}] b1-c1,a2-a3`, text);
  }
  const { record } = await readMatch("study.html#game=tic-tac-toe&position=a1&moves=b2+c3");
  assert.match(record, /, position a1, moves b2 c3,/);
});

test("what readMatch cannot read is refused with the cause", async () => {
  for (const [text, message] of [
    ["", /^the text is empty/],
    [undefined, /is not a string/],
    ["é".repeat(33_000), /is too large: use at most 64 kB/],
    ["https://example.org/learn.html", /holds no match or position/],
    ["play.html?game=tic-tac-toe&position=a1+a1", /fails at move 2/],
    ["play.html?game=tic-tac-toe&puzzle=hard", /series of puzzles/],
    ["play.html?game=tic-tac-toe&record=pencil-games+rec", /a record that is cut off/],
    ["review.html#match=pencil-ga", /a record that is cut off/],
    ['<tic-tac-toe record="a1 b2"></tic-tac-toe>', /a record that is cut off or damaged/],
    ['<tic-tac-toe position="a1 b2', /a tag that is cut off/],
    ["play.html?position=a1", /does not say which game/],
  ])
    await assert.rejects(readMatch(text), { code: "bad-record", message });
  for (const options of [{ game: "chess" }, { size: 9 }, { rows: 3 }])
    await assert.rejects(readMatch("a1", options), { code: "bad-setting" });
});
