// The Study page opens what people have, keeps it in its address, and hands it on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, click, newPage, open, place, ready, state } from "../support/chromium.mjs";
import { lastLine } from "./builder.mjs";
import { assertAccessible, downloadBy, releasedLink, site, visit } from "./site.mjs";
import { board, paste, shown } from "./study.mjs";

const KSQUARES = "3,2\r\n(0, 0) - (1, 0)\r\n(1, 0) - (1, 1)\r\n";
const DRAWING = "> X | X |\n> ---------\n>   | O |\n> ---------\n>   |   |\n> O to move";
const DRAWN = { game: "tic-tac-toe", setup: "a1=x b1=x b2=o turn=o" };

async function play(t, tag, moves) {
  const { game } = await open(t, `<${tag} opponent="human" names="Zoë, Li"></${tag}>`);
  return click(game, moves);
}

async function reviewed(page, record) {
  await page.getByRole("slider").waitFor();
  return shown(page, { record });
}

const problem = (page, cause) => page.getByRole("alert").filter({ hasText: cause }).waitFor();

test("a record from a quoted mail opens in its review, and so does the link to it, opened or pasted", async (t) => {
  const { record, moves, names } = await play(t, "tic-tac-toe", "a1 a2 b1 b2 c1");
  const page = await visit(t, "study.html");
  await paste(page, `> ${record.replace(/(.{30,}?) /g, "$1\n> ")}`);
  const now = await reviewed(page, record);
  assert.deepEqual([now.moves, now.names], [moves, names]);
  await assertAccessible(page);

  const link = await page.locator("#link").textContent();
  const other = await newPage(t);
  await other.goto(link);
  await reviewed(other, record);
  const third = await visit(t, "study.html");
  await paste(third, `Game #2: ${link}.`.replace(/.{70}/g, "> $&\n"));
  await reviewed(third, record);
});

test("the first release's link to the Review page opens its match", async (t) => {
  const page = await visit(t, releasedLink("review"));
  const { names } = await shown(page, { moves: ["a1", "a2", "b1", "b2", "c1"] });
  assert.equal(names.first, "Zoë");
  await board(page).getByText("Move 2 decided the match").first().waitFor();
  assert.ok((await state(board(page))).step <= 2, "it opens on the deciding move");
});

test("an unfinished match is analysed, and a text that cannot be read names its cause and replaces nothing", async (t) => {
  const [dots, other] = [await play(t, "dots-and-boxes", "a1-b1 c3-c4"), await play(t, "tic-tac-toe", "b2")];
  const page = await visit(t, "study.html");
  await paste(page, dots.record);
  await shown(page, { moves: dots.moves });
  for (const [text, cause] of [
    [dots.record.slice(0, -12), /cut off/],
    [other.record.replace("b2", "b3"), /altered/],
    ["<img src=x>", /holds no match or position/],
    ["a1-b1 ".repeat(11_000), /64 kB/],
  ]) {
    await paste(page, text);
    await problem(page, cause);
    assert.deepEqual((await state(board(page))).moves, dots.moves);
  }
});

test("a list of moves is for the board that is chosen, and a drawing brings its own", async (t) => {
  const page = await visit(t, "study.html");
  await page.getByLabel("Size").selectOption("5x4");
  await shown(page, { size: { columns: 5, rows: 4 } });
  await paste(page, "1. a1-b1 2. b2-b3");
  await shown(page, { size: { columns: 5, rows: 4 }, moves: ["a1-b1", "b2-b3"] });
  await paste(page, DRAWING);
  await shown(page, DRAWN);
  assert.equal(await page.getByLabel("Game", { exact: true }).inputValue(), "tic-tac-toe");

  await page.goBack();
  await shown(page, { moves: ["a1-b1", "b2-b3"] });
});

test("a position is pasted anywhere, dropped, or opened as a file", async (t) => {
  const page = await visit(t, "study.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await shown(page, { moves: [] });
  await page.evaluate((text) => navigator.clipboard.writeText(text), DRAWING);
  await page.keyboard.press("Control+V");
  await shown(page, DRAWN);

  async function choose(name, text) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file…").click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
  }
  await choose("test.dbl", `\ufeff${KSQUARES}`);
  await shown(page, { size: { columns: 3, rows: 2 }, moves: ["a1-b1", "b1-b2"] });
  await choose("film.mp4", "x".repeat(5_000_000));
  await problem(page, /film\.mp4 cannot be opened.*64 kB/);

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "position.txt"));
    return data;
  }, DRAWING);
  await board(page).dispatchEvent("drop", { dataTransfer });
  await shown(page, DRAWN);
});

test("the address follows the board, so a reload or a link shows the same position", async (t) => {
  const page = await visit(t, `study.html#${new URLSearchParams(DRAWN)}`);
  await shown(page, DRAWN);
  await click(board(page), "c1 a3");
  await board(page).evaluate((game) => game.showMove(1));
  await page.waitForURL(/step=1/);
  assert.equal(await page.locator("#link").textContent(), page.url());
  await page.reload();
  await shown(page, { ...DRAWN, moves: ["c1", "a3"], step: 1 });
});

test("a side line keeps its match through a reload, and leaves it in the history", async (t) => {
  const page = await visit(t, releasedLink("review"));
  const { record } = await shown(page, { over: true });
  await page.getByRole("slider").waitFor();
  await board(page).evaluate((game) => game.showMove(3));
  await place(board(page), "c1").click();
  await page.waitForURL(/b1\+c1/);
  await page.reload();
  await shown(page, { original: record, moves: ["a1", "a2", "b1", "c1"] });
  await page.goBack();
  await shown(page, { record, step: 3 });
});

test("a damaged link names its cause, and leaves a board to work with", async (t) => {
  const page = await visit(t, releasedLink("review").slice(0, -20));
  await problem(page, /This link cannot be opened.*cut off/);
  await shown(page, { moves: [] });
});

test("one step leads to a match against the computer, and one to an exercise", async (t) => {
  const page = await visit(t, `study.html#${new URLSearchParams(DRAWN)}`);
  await page.locator("#exercise[href*='goal=draw']").click();
  assert.equal(await lastLine(page), `<tic-tac-toe setup="${DRAWN.setup}" goal="draw" coordinates></tic-tac-toe>`);

  await page.goto(`${site.url}/study.html#${new URLSearchParams(DRAWN)}`);
  await page.getByRole("link", { name: "Play it against the computer" }).click();
  await page.waitForURL(/play\.html/);
  await ready(page);
  assert.deepEqual((await click(page.locator(GAMES), "c1")).moves, ["c1", "a3"]);
});

test("the exercise for a mistake starts before it, and a lost position has none", async (t) => {
  const page = await visit(t, releasedLink("review"));
  await page.locator("#exercise[href*='position=a1&'][href$='goal=draw']").waitFor();
  await paste(page, "a1=x c1=x a3=x b2=o c3=o turn=o");
  await page.locator("#exercise[aria-disabled=true]").waitFor();
  assert.equal((await state(board(page))).text.summary, null);
});

test("the picture is of the position on show", async (t) => {
  const page = await visit(t, `study.html#${new URLSearchParams(DRAWN)}`);
  await shown(page, DRAWN);
  await click(board(page), "c1");
  await page.locator("#play[href*='position=c1']").waitFor();
  const { name, bytes } = await downloadBy(page, "Download picture as SVG");
  assert.equal(name, "tic-tac-toe.svg");
  assert.match(String(bytes), /<desc.*X: a1, b1.*O: c1, b2/);
});

test("in a wide window the board fills the height, with nothing to scroll to", async (t) => {
  const page = await visit(t, "study.html#size=5", { viewport: { width: 1920, height: 1080 } });
  const { y, height } = await board(page).locator("[part~=board]").boundingBox();
  assert.ok(height > 800 && y + height <= 1080, `${height} px from ${y}`);
});
