// The ways in which a page may load the scripts.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GAMES, click, clickToEnd, heard, newPage, open, ready, reload, server, state } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { emptyFolder, write } from "../support/project.mjs";
import { html, serve } from "../support/server.mjs";

const cdn = await serve();
after(() => cdn.close());

const BOTH = `<dots-and-boxes size="2" strategy="expert" delay="0"></dots-and-boxes><tic-tac-toe delay="0"></tic-tac-toe>`;

const script = (file) => `<script src="/dist/${file}.js"></script>`;
const module = (file) => `<script type="module" src="/dist/modules/${file}.js"></script>`;

async function playBoth(page) {
  const games = await page.locator(GAMES).all();
  assert.equal(games.length, 2);
  for (const game of games) {
    await game.evaluate((element) => element.ready);
    const { tally } = await clickToEnd(game);
    assert.equal(tally.human + tally.computer + tally.draws, 1);
  }
}

test("from another origin without CORS, the script is the only request", async (t) => {
  const page = await newPage(t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const source = `${cdn.origin}/dist/pencil-games.js`;
  assert.equal((await fetch(source, { method: "HEAD" })).headers.get("access-control-allow-origin"), null);

  const url = server.add(html(BOTH, { head: `<script src="${source}" defer></script>` }));
  await page.goto(url);
  await playBoth(page);
  assert.deepEqual(
    requests.filter((request) => !request.startsWith("blob:")),
    [url, source],
  );
});

test("from file://, with no declared encoding, a match is played and survives a reload", async (t) => {
  const folder = emptyFolder();
  copyFileSync(join(DIST, "pencil-games.js"), join(folder, "pencil-games.js"));
  write(folder, { "index.html": `<script src="pencil-games.js"></script>${BOTH}` });
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await playBoth(page);

  const played = await state(page.locator("tic-tac-toe"));
  await reload(page);
  assert.deepEqual(await state(page.locator("tic-tac-toe")), played);
});

test("in a sandboxed iframe, play goes on without storage, and questions are asked in the element", async (t) => {
  const page = await newPage(t);
  const inner = server.add(html(BOTH));
  await page.goto(
    cdn.add(html(`<iframe sandbox="allow-scripts" src="${inner}" height="1500"></iframe>`, { head: "" })),
  );
  const frame = page.frames()[1];
  await playBoth(frame);

  const dots = frame.locator("dots-and-boxes");
  assert.match(await dots.locator("[part~=notice]").innerText(), /^Matches are not saved on this page\.$/);
  assert.deepEqual(new Set((await heard(frame, "gameerror")).map(({ code }) => code)), new Set(["storage-failed"]));
  await dots.locator("[data-action=reset]").click();
  await dots.locator("[data-action=confirm]").click();
  assert.deepEqual((await state(dots)).tally, { human: 0, computer: 0, draws: 0 });
});

for (const [name, head] of Object.entries({
  "the script twice": script("pencil-games") + script("pencil-games"),
  "the script, then the module": script("pencil-games") + module("index"),
  "the module, then the script": module("index") + script("pencil-games").replace(">", " defer>"),
  "both one-game scripts": script("dots-and-boxes") + script("tic-tac-toe"),
  "both one-game modules": module("dots-and-boxes") + module("tic-tac-toe"),
  "a one-game script, then the script with both": script("tic-tac-toe") + script("pencil-games"),
})) {
  test(`${name}: each board starts once, plays, and shares the translations`, async (t) => {
    const { page } = await open(t, BOTH, { head });
    await playBoth(page);
    assert.equal((await heard(page, "gameready")).length, 2);
    assert.equal((await heard(page, "gameover")).length, 2);
    assert.deepEqual(await heard(page, "gameerror"), []);

    await page.evaluate(async () => {
      const { registerTranslation } = window.PencilGames ?? (await import("/dist/modules/tic-tac-toe.js"));
      registerTranslation("en", { "action.undo": "Take back" });
    });
    assert.equal(await page.getByRole("button", { name: "Take back" }).count(), 2);
  });
}

test("a module that comes second exports the classes that the tags have", async (t) => {
  const { page } = await open(t, BOTH);
  const answers = await page.evaluate(async () => {
    const { DotsAndBoxesElement, TicTacToeElement } = await import("/dist/modules/index.js");
    const made = document.body.appendChild(new TicTacToeElement());
    return [document.querySelector("dots-and-boxes") instanceof DotsAndBoxesElement, (await made.ready).game];
  });
  assert.deepEqual(answers, [true, "tic-tac-toe"]);
});

test("a script that is added late replaces the fallback content, and adds one global name", async (t) => {
  const page = await newPage(t);
  await page.goto(server.add(html(`<tic-tac-toe delay="0"><p>Loading</p></tic-tac-toe>`, { head: "" })));
  assert.ok(await page.getByText("Loading").isVisible());
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();

  await page.addScriptTag({ url: "/dist/tic-tac-toe.js" });
  await ready(page);
  assert.ok(await page.getByText("Loading").isHidden());
  assert.equal((await click(page.locator(GAMES), "a1")).moves.length, 2);
  assert.deepEqual(
    (await globals()).filter((name) => !before.includes(name)),
    ["PencilGames"],
  );
});
