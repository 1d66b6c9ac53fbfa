import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GAMES, click, newPage, server, state } from "../support/chromium.mjs";
import { TAGS } from "../support/messages.mjs";
import { DIST } from "../support/package.mjs";
import { html, serve } from "../support/server.mjs";

const blog = await serve();
after(() => blog.close());

const EMBED = `${server.origin}/dist/embed.html`;

async function gameIn(frame) {
  const game = frame.locator(GAMES);
  await game.evaluate((element) => element.ready);
  return game;
}

async function visit(page, url) {
  await page.goto(url);
  return gameIn(page);
}

/** A page of another origin that frames the embed, and keeps its messages in `window.posted`. */
async function framed(t, query, attributes = "") {
  const page = await newPage(t);
  const head = `<script>posted = []; addEventListener("message", ({ data }) => posted.push(data))</script>`;
  await page.goto(blog.add(html(`<iframe src="${EMBED}?${query}" height="700" ${attributes}></iframe>`, { head })));
  const posted = async (last) => {
    await page.waitForFunction((type) => window.posted.some((message) => message.type === type), last);
    return page.evaluate(() => window.posted);
  };
  return { page, frame: page.frameLocator("iframe"), posted };
}

test("parameters become attributes, and no other parameter does", async (t) => {
  const query = "size=4x5&strategy=crafty&position=a1-b1+c3-c4&coordinates&label=<b>Hi</b>";
  const page = await newPage(t);
  const game = await visit(page, `${EMBED}?game=dots-and-boxes&${query}&onclick=x&style=color:red&hidden&class=a`);

  const { size, strategy, moves } = await state(game);
  assert.deepEqual([size, strategy, moves], [{ columns: 4, rows: 5 }, "crafty", ["a1-b1", "c3-c4"]]);
  const names = await game.evaluate((element) => element.getAttributeNames());
  assert.deepEqual(names, ["id", "size", "strategy", "position", "coordinates", "label"]);
  assert.equal(await page.title(), "<b>Hi</b>");
  assert.equal(await game.getByRole("group", { name: "<b>Hi</b>" }).count(), 1);
});

test("every event is posted to a parent of another origin", async (t) => {
  const { frame, posted } = await framed(t, "game=tic-tac-toe&opponent=human&size=9");
  const game = await gameIn(frame);
  await click(game, "c3");
  await game.evaluate((element) => element.undo());
  await click(game, "a1 a2 b1 b2 c1");

  const messages = await posted("gameover");
  const heard = await game.evaluate(() => window.heard);
  assert.equal(new Set(heard.map(({ type }) => type)).size, 6);
  // eslint-disable-next-line no-unused-vars
  const expected = heard.map(({ type, id, ...detail }) => ({ source: "pencil-games", type, detail }));
  assert.deepEqual(
    messages.filter(({ type }) => type !== "resize" && type !== "gamechange"),
    expected,
  );
  assert.ok(messages.some(({ type, detail }) => type === "gamechange" && detail.state.canUndo));
});

test("an exercise's verdicts and its review's steps are posted", async (t) => {
  const { frame, posted } = await framed(t, "game=tic-tac-toe&position=a1+a2+b1+b2&goal=win&names=Li");
  const game = await gameIn(frame);
  await click(game, "c1");
  await posted("gameverdict");
  await game.evaluate((element) => element.showMove(4));
  const messages = await posted("gamestep");
  const [{ verdict, move, state: solved }, { step }] = ["gameverdict", "gamestep"].map(
    (wanted) => messages.findLast(({ type }) => type === wanted).detail,
  );
  assert.deepEqual([verdict, move, solved.names.human, step], ["solved", "c1", "Li", 4]);
});

test("it plays in a sandbox that allows only scripts", async (t) => {
  const { frame, posted } = await framed(t, "game=tic-tac-toe&opponent=human", `sandbox="allow-scripts"`);
  await click(await gameIn(frame), "a1 a2 b1 b2 c1");
  assert.equal((await posted("gameover")).find(({ type }) => type === "gameover").detail.winner, "first");
});

test("it listens for no messages", async (t) => {
  const page = await newPage(t);
  await visit(page, `${EMBED}?game=tic-tac-toe`);
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "window" });
  const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
  const types = listeners.map(({ type }) => type);
  assert.ok(types.includes("storage") && !types.includes("message"), types.join());
});

test("embeds that differ only in their query keep their own matches", async (t) => {
  const page = await newPage(t);
  const url = (rest) => `${EMBED}?game=tic-tac-toe&opponent=human&${rest}`;
  await click(await visit(page, url("post=1")), "a1");
  await click(await visit(page, url("post=2")), "b2");
  await click(await visit(page, url("post=3&storage-key=shared")), "c3");

  assert.deepEqual((await state(await visit(page, url("post=1")))).moves, ["a1"]);
  assert.deepEqual((await state(await visit(page, url("post=2")))).moves, ["b2"]);
  assert.deepEqual((await state(await visit(page, url("post=4&storage-key=shared")))).moves, ["c3"]);
});

for (const [query, message] of [
  ["size=3", "The address names no game: add ?game=dots-and-boxes or ?game=tic-tac-toe"],
  ["game=script", `game="script" is unknown: use dots-and-boxes or tic-tac-toe`],
  ["game=%3Cb%3Echess", `game="<b>chess" is unknown: use dots-and-boxes or tic-tac-toe`],
]) {
  test(`?${query} says what would work`, async (t) => {
    const { frame, posted } = await framed(t, query);
    const detail = { state: null, code: "bad-setting", message };
    assert.deepEqual(await posted("gameerror"), [{ source: "pencil-games", type: "gameerror", detail }]);
    assert.equal(await frame.locator("body").innerText(), message);
  });
}

test("a bad lang, dir, color-scheme or theme is reported, and the game goes on", async (t) => {
  const { posted } = await framed(t, "game=tic-tac-toe&lang=../x&dir=up&color-scheme=pink&theme=../y");
  const errors = (await posted("gamestart")).filter(({ type }) => type === "gameerror");
  const named = errors.map(({ detail }) => detail.message.split(" ")[0]);
  assert.deepEqual(named, [`dir="up"`, `color-scheme="pink"`, `theme="../y"`, `lang="../x"`]);
});

test("lang loads a shipped translation with its direction, and any other language gets English", async (t) => {
  const page = await newPage(t);
  const shown = async (query) => {
    const game = await visit(page, `${EMBED}?game=tic-tac-toe&${query}`);
    const card = game.locator("[part~=game]");
    return card.evaluate((node) => `${node.closest("[lang]").lang} ${getComputedStyle(node).direction}`);
  };
  assert.equal(await shown("lang=de-AT"), "de ltr");
  assert.equal(await shown("lang=ar"), "ar rtl");
  assert.equal(await shown("lang=ar&dir=ltr"), "ar ltr");
  for (const [file, tags] of Object.entries(TAGS))
    for (const tag of tags) assert.equal(await shown(`lang=${tag}`), `${file === "zh" ? "zh-hans" : file} ltr`, tag);
});

test("color-scheme is light, dark or the visitor's own", async (t) => {
  const page = await newPage(t, { colorScheme: "dark" });
  const background = async (query) => {
    const game = await visit(page, `${EMBED}?game=tic-tac-toe&${query}`);
    return game.locator("[part~=game]").evaluate((card) => getComputedStyle(card).backgroundColor);
  };
  const [light, dark] = [await background("color-scheme=light"), await background("color-scheme=dark")];
  assert.notEqual(light, dark);
  assert.deepEqual([await background(""), await background("color-scheme=auto")], [light, dark]);
});

test("it works from file://", async (t) => {
  const url = `${pathToFileURL(join(DIST, "embed.html"))}?game=dots-and-boxes&delay=0&lang=ja`;
  const game = await visit(await newPage(t), url);
  assert.equal(await game.locator("[lang]").getAttribute("lang"), "ja");
  assert.equal((await click(game, "a1-b1")).moves.length, 2);
});

test("it takes a theme, and breaks no rule of a CSP without inline script or style", async (t) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const headers = { "content-security-policy": policy };
  const url = server.add(readFileSync(join(DIST, "embed.html")), { path: "/dist/strict.html", headers });
  const page = await newPage(t);
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));

  const game = await visit(page, `${url}?game=tic-tac-toe&opponent=human&theme=toybox`);
  assert.equal(
    await game.locator("[part~=game]").evaluate((card) => getComputedStyle(card).backgroundColor),
    "rgb(255, 216, 74)",
  );
  assert.equal((await click(game, "a1 a2 b1 b2 c1")).winner, "first");
  assert.deepEqual(messages, []);
});
