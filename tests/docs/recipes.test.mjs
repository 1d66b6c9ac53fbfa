// Runs each recipe from the text of the manual.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { GAMES, button, click, newPage, place, ready, reload, server, state } from "../support/chromium.mjs";
import { createProject } from "../support/project.mjs";
import { RECIPES, RECIPE_FILES as FILES, read } from "./manual.mjs";

async function visit(page, url) {
  await page.goto(url);
  await ready(page);
  return page.locator(GAMES);
}

function until(game, isSo, value) {
  return game.page().waitForFunction(`(${isSo})(document.querySelector("${GAMES}").state, ${JSON.stringify(value)})`);
}

const cwd = await createProject({ files: FILES, linked: ["ws"] });

async function startRelay(t, flags = []) {
  const relay = spawn(process.execPath, [...flags, "relay.mjs"], {
    cwd,
    env: { PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => relay.kill());
  const [printed] = await Promise.race([once(relay.stdout, "data"), once(relay, "exit")]);
  return String(printed).trim();
}

/** A browser profile in one seat. `window.socket` is its latest connection. */
async function sit(t, url, seat, prepare) {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Socket, [to]) => (window.socket = new Socket(to)) });
  });
  await prepare?.(page);
  const game = await visit(page, `${url}?seat=${seat}#board`);
  await page.getByText("Connected", { exact: true }).waitFor();
  return game;
}

test("every snippet among the recipes is one that is run, here or in own-controls.test.mjs", () => {
  assert.deepEqual(Object.keys(FILES), ["relay.mjs", "relay.html", "class.html", "bot.html", "Game.jsx", "game.css"]);
  assert.equal(read(RECIPES).match(/^```/gm).length, 12);
});

test("two browsers finish a match through the relay, despite a reload, a drop and refused moves", async (t) => {
  const url = await startRelay(t);
  const games = { first: await sit(t, url, "first"), second: await sit(t, url, "second") };
  const bothHave = (count) =>
    Promise.all(Object.values(games).map((game) => until(game, (now, n) => now?.moves.length === n, count)));

  await games.second.evaluate(() => window.socket.send("c3-c4"));
  await games.first.evaluate(() => window.socket.send("a1-c3"));
  for (let count = 0; count < 24; count++) {
    const { turn, legalMoves } = await state(games.first);
    const waiting = games[turn === "first" ? "second" : "first"];
    if (count === 4) await reload(games[turn].page());
    if (count === 9) await waiting.evaluate(() => window.socket.close());
    if (count === 14) {
      // A move that is lost on its way is taken back once the connection returns.
      await games[turn].evaluate(() => (window.socket.send = () => window.socket.close()));
      await place(games[turn], legalMoves.at(-1)).click();
      await games[turn].page().getByText("Reconnecting…").waitFor();
    }
    await bothHave(count);
    await place(games[turn], legalMoves[0]).click();
    await bothHave(count + 1);
  }

  const [first, second] = await Promise.all(Object.values(games).map(state));
  assert.deepEqual([first.over, first.moves[0]], [true, "a1-b1"]);
  assert.match(first.record, /Amelia.*Mohammed/);
  assert.equal(first.record, second.record);
});

/** A way to the relay. `cut()` makes its open WebSocket lose all that is sent, and resolves when the relay hangs up. */
async function startLink(t, url) {
  let latest;
  const link = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    near.pipe(far).pipe(near);
    near.on("data", (bytes) => String(bytes).includes("Upgrade: websocket") && (latest = { near, far }));
    for (const end of [near, far]) {
      end.on("error", () => undefined);
      t.after(() => end.destroy());
    }
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  t.after(() => link.close());
  function cut() {
    for (const end of Object.values(latest)) end.unpipe().resume();
    return new Promise((resolve) => latest.far.on("close", resolve));
  }
  return { url: `http://127.0.0.1:${link.address().port}/`, cut };
}

test("both ends of the relay give up a connection that dies without closing", { timeout: 60_000 }, async (t) => {
  const hurry = "const wait = setInterval; globalThis.setInterval = (run, time) => wait(run, time / 5)";
  const link = await startLink(t, await startRelay(t, ["--import", `data:text/javascript,${hurry}`]));
  const game = await sit(t, link.url, "first", (page) => page.clock.install());
  const page = game.page();
  const heartbeat = () =>
    page.evaluate(() => new Promise((resolve) => window.socket.addEventListener("message", () => resolve())));

  const first = await page.evaluateHandle(() => window.socket);
  for (let count = 0; count < 2; count++) {
    await heartbeat();
    await page.clock.fastForward(7000);
  }
  assert.equal(await first.evaluate(({ readyState }) => readyState), 1, "heartbeats keep a quiet connection open");

  const hungUp = link.cut();
  await click(game, "a1-b1");
  await hungUp;
  await page.clock.fastForward(12_000);
  await until(game, (now) => now.moves.length === 0);
  await page.getByText("Connected", { exact: true }).waitFor();
  await click(game, "a1-a2");
  await reload(page);
  await until(game, (now) => now?.moves[0] === "a1-a2");
});

test("the class page collects each match once, with its names as text and whether it was assisted", async (t) => {
  const page = await newPage(t);
  const game = await visit(page, server.add(FILES["class.html"], { path: "/dist/class.html" }));
  await button(game, "Settings").click();
  await game.getByRole("textbox").first().fill("<b>Zoë");
  await game.getByRole("textbox").last().fill("Li");
  await button(game, "Settings").click();
  const won = await click(game, "a1 a2 b1 b2 c1");
  await game.evaluate((element) => element.undo());
  await click(game, "c1");
  await game.evaluate((element) => element.newGame().then(() => element.hint()));
  const drawn = await click(game, "b2 a1 c3 c1 b1 b3 a2 c2 a3");

  await reload(page);
  assert.deepEqual(await page.locator("td").allTextContents(), [
    ...["<b>Zoë v Li", "<b>Zoë", "No", won.record],
    ...["<b>Zoë v Li", "Draw", "Yes", drawn.record],
  ]);
});

test("the page's bot plays its seat to the end, through an undo and a reload in its turn", async (t) => {
  const page = await newPage(t);
  const game = await visit(page, server.add(FILES["bot.html"], { path: "/dist/bot.html" }));
  const visitorsTurn = () => until(game, (now) => now.turn !== "second").then(() => state(game));
  await click(game, "a1-b1");
  assert.equal((await visitorsTurn()).moves.length, 2);
  await button(game, "Undo").click();
  assert.deepEqual((await state(game)).moves, []);

  await click(game, "a1-a2");
  await reload(page);
  let now;
  while (!(now = await visitorsTurn()).over) await click(game, now.legalMoves[0]);
  assert.deepEqual([now.moves[0], now.moves.length, now.names.second], ["a1-a2", 24, "Robot"]);
});
