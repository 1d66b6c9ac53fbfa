// The apps in apps/react and apps/vue, in their development builds, which warn of what a release build lets pass.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { GAMES, click, clickToEnd, newPage, ready, state } from "../support/chromium.mjs";
import { createProject, run, tool } from "../support/project.mjs";
import { serve } from "../support/server.mjs";

const APPS = {
  react: { server: "server.jsx", linked: ["react", "react-dom"] },
  vue: { server: "server.js", linked: ["vue", "@vitejs/plugin-vue"] },
};

const EVENTS = ["gameready", "gamestart", "gamemove", "gameundo", "gameover", "gameerror"];

/** Every attribute: as text under its own name for one game, and as a value under its property's for the other. */
const PROPS = {
  dots: {
    size: "2x3",
    strategy: "casual",
    first: "computer",
    opponent: "computer",
    position: "a1-b1 c3-c4",
    readonly: false,
    coordinates: "",
    controls: "undo hint",
    storage: "session",
    "storage-key": "one",
    seed: "7",
    delay: "0",
    label: "Dots",
  },
  noughts: {
    size: 4,
    strategy: "easy",
    first: "alternate",
    opponent: "human",
    position: "a1",
    readOnly: false,
    coordinates: true,
    controls: "undo",
    storage: "session",
    storageKey: "two",
    seed: 7,
    delay: 0,
    label: "Noughts",
  },
};

/** The element's own warning about those props. The framework must add none. */
const NO_EFFECT = `<tic-tac-toe> strategy="easy" has no effect with two players: use opponent="computer"`;

/** What shows of each attribute, in the match or on the page. */
function effects(element) {
  const { size, strategy, opponent, moves } = element.state;
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  return {
    match: [`${size.columns}x${size.rows}`, strategy, opponent, moves[0]],
    properties: [element.first, element.readOnly, element.storage, element.storageKey, element.seed, element.delay],
    coordinates: all("[part~=coordinate]").length > 0,
    controls: all("[data-action]")
      .map(({ dataset }) => dataset.action)
      .join(" "),
    label: element.shadowRoot.querySelector("[part~=game]").ariaLabel,
  };
}

async function assertEveryAttribute(dots, noughts) {
  assert.deepEqual(await dots.evaluate(effects), {
    match: ["2x3", "casual", "computer", "a1-b1"],
    properties: ["computer", false, "session", "one", 7, 0],
    coordinates: true,
    controls: "undo hint",
    label: "Dots",
  });
  assert.deepEqual(await noughts.evaluate(effects), {
    match: ["4x4", "easy", "human", "a1"],
    properties: ["alternate", false, "session", "two", 7, 0],
    coordinates: true,
    controls: "undo",
    label: "Noughts",
  });
}

/** Plays both games to the end. A render with the same props, half-way, must not disturb them. */
async function playThrough(page, games) {
  await click(games[1], "b2");
  await page.evaluate((props) => window.app.render(props), PROPS);
  assert.deepEqual((await state(games[1])).moves, ["a1", "b2"]);

  for (const game of games) {
    await clickToEnd(game);
    await game.locator("[data-action=undo]").click();
  }
  const keys = await page.evaluate(() => Object.keys(sessionStorage).sort());
  assert.deepEqual(keys, ["pencil-games:dots-and-boxes:one", "pencil-games:tic-tac-toe:two"]);
}

/** Changes some props, spoils one and drops the rest. */
async function changeProps(page, [dots, noughts]) {
  const props = { dots: { size: 4, readonly: true, seed: "x" }, noughts: { readOnly: true, position: "b2 z9" } };
  await page.evaluate((next) => window.app.render(next), props);
  await page.waitForFunction(() => window.app.heard.filter((event) => event.endsWith("gameerror")).length === 2);
  for (const [game, match, label] of [
    [dots, ["4x4", "calm"], "Dots and boxes"],
    [noughts, ["3x3", "medium"], "Tic-tac-toe"],
  ]) {
    const now = await game.evaluate(effects);
    assert.deepEqual([now.match.slice(0, 2), now.coordinates, now.controls, now.label], [match, false, "", label]);
    assert.deepEqual(now.properties, ["human", true, "local", "", null, 400]);
  }
}

for (const [name, { server: entry, linked }] of Object.entries(APPS)) {
  describe(name, () => {
    let site, rendered;
    before(async () => {
      const project = await createProject({
        template: fileURLToPath(new URL(`apps/${name}`, import.meta.url)),
        linked,
      });
      const env = { NODE_ENV: "development" };
      await run(project, tool("vite"), ["build", "--outDir", "public-build", "--minify", "false"], env);
      await run(project, tool("vite"), ["build", "--outDir", "server-build", "--ssr", entry], env);
      const markup = await run(project, process.execPath, ["server-build/server.js", JSON.stringify(PROPS)], env);
      const shell = readFileSync(join(project, "public-build/index.html"), "utf8");
      site = await serve(join(project, "public-build"));
      rendered = site.add(shell.replace(`<div id="app">`, (start) => start + markup.trim()));
    });
    after(() => site?.close());

    for (const steps of ["define render", "render define", "define hydrate", "hydrate define"]) {
      test(`${steps.replace(" ", ", then ")}: every attribute applies, and every event is heard`, async (t) => {
        const page = await newPage(t);
        const complaints = [];
        page.on("console", (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));
        await page.goto(steps.includes("hydrate") ? rendered : site.origin);
        const fromServer = await page.locator(GAMES).elementHandles();
        assert.equal(fromServer.length, steps.includes("hydrate") ? 2 : 0);

        for (const step of steps.split(" ")) {
          await page.evaluate(([method, props]) => window.app[method](props), [step, PROPS]);
          if (step === "define") await ready(page);
        }
        await ready(page);
        const games = await page.locator(GAMES).all();
        await assertEveryAttribute(...games);
        await playThrough(page, games);
        assert.deepEqual(new Set(complaints), new Set([NO_EFFECT]));
        await changeProps(page, games);

        // Boards that were playable before the app took over have already said so.
        const expected = steps === "define hydrate" ? EVENTS.slice(1) : EVENTS;
        const heard = new Set(await page.evaluate(() => window.app.heard));
        assert.deepEqual(heard, new Set(GAMES.split(", ").flatMap((tag) => expected.map((type) => `${tag} ${type}`))));
        for (const element of fromServer) assert.ok(await element.evaluate(({ isConnected }) => isConnected));
      });
    }
  });
}
