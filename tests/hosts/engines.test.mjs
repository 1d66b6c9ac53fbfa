// The core suite, in each of the three browser engines.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { findBrowser, installCommand } from "../../scripts/setup/browsers.mjs";
import { DIST } from "../support/package.mjs";
import { SCRIPT, html, serve } from "../support/server.mjs";
import { GamePage } from "../support/webdriver-page.mjs";
import { PATIENCE, launch } from "../support/webdriver.mjs";

const { createGame, createPuzzle } = await import(pathToFileURL(join(DIST, "engine.js")));

const [site, cdn] = [await serve(), await serve()];
after(() => [site, cdn].forEach((server) => server.close()));

const WATCH = site.add(
  `window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("gameerror", ({ detail }) => faults.push(detail.message));`,
  { path: "/watch.js" },
);

function addPage(body, { script = SCRIPT, headers } = {}) {
  return site.add(html(body, { head: `<script src="${WATCH}"></script>${script}` }), { headers });
}

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";

/** Replays a match in Node. Each of the computer's moves from `start` on must be the one that it chooses there. */
async function assertComputerPlayed({ game, size, moves, strategy, players }, seed, start = 0) {
  const replay = await createGame(game, { size, position: moves.slice(0, start) });
  const computer = replay.state.players[players.indexOf("computer")];
  for (const move of moves.slice(start)) {
    if (replay.state.turn === computer) assert.equal(move, await replay.choose({ strategy, seed }));
    replay.play(move);
  }
}

function coreSuite(engine, found) {
  let browser, page;
  before(async () => {
    browser = await launch(engine, found);
    page = new GamePage(browser.driver);
  });
  after(() => browser?.stop());

  /** A test that starts on a page of its own, and fails if anything there goes wrong unseen. */
  function scenario(name, body, play, options) {
    test(name, async () => {
      await play(await page.open(addPage(body, options)));
      assert.deepEqual(await page.run(() => window.faults), []);
    });
  }

  scenario(
    "a whole match of dots and boxes by mouse",
    `<dots-and-boxes seed="1" delay="0"></dots-and-boxes>`,
    async () => {
      const state = await page.playToEnd();
      assert.equal(state.moves.length, 24);
      assert.equal(state.scores.human + state.scores.computer, 9);
      assert.equal(await page.text("[part~=status]"), state.winner === "human" ? "You win" : "Computer wins");
      assert.equal(state.tally[state.winner], 1);
      await assertComputerPlayed(state, 1);
    },
  );

  scenario(
    "a whole match of tic-tac-toe by mouse, and a rematch",
    `<tic-tac-toe strategy="unbeatable" seed="1" delay="0"></tic-tac-toe>`,
    async () => {
      const state = await page.playToEnd();
      assert.equal(state.winner, "computer");
      await assertComputerPlayed(state, 1);

      await page.click("[data-action=new]");
      const { tally } = await page.settled(({ moves }) => moves.length === 0);
      assert.deepEqual(tally, { human: 0, computer: 1, draws: 0 });
    },
  );

  scenario("a whole match of tic-tac-toe by keyboard", `<tic-tac-toe opponent="human"></tic-tac-toe>`, async () => {
    const { TAB, ENTER, SPACE, RIGHT, DOWN, UP, END } = Key;
    await page.press(TAB, ENTER, DOWN, SPACE, RIGHT, ENTER, UP, SPACE, END, ENTER);
    const { moves, winner } = await page.settled(({ over }) => over);
    assert.deepEqual([moves, winner], [["a1", "a2", "b2", "b1", "c3"], "first"]);
    assert.equal(await page.focusedMove(), "c3");
    await page.press(TAB);
    assert.equal(await page.focusedMove(), null);
  });

  scenario(
    "a whole match of dots and boxes by keyboard",
    `<dots-and-boxes size="2" opponent="human"></dots-and-boxes>`,
    async (start) => {
      // Explores from the first line by arrows alone, and draws each line that it comes to.
      const routes = new Map([["a1-b1", []]]);
      await page.press(Key.TAB);
      for (const [line, route] of routes) {
        await page.press(Key.HOME, ...route, route.length % 2 ? Key.SPACE : Key.ENTER);
        await page.settled(({ moves }) => moves.at(-1) === line);
        for (const arrow of [Key.RIGHT, Key.DOWN, Key.LEFT, Key.UP]) {
          if (routes.size === start.legalMoves.length) break;
          await page.press(Key.HOME, ...route, arrow);
          const next = await page.focusedMove();
          if (!routes.has(next)) routes.set(next, [...route, arrow]);
        }
      }
      assert.equal((await page.settled()).over, true);
    },
  );

  scenario("a reload keeps the match, the settings and the tally", `<tic-tac-toe></tic-tac-toe>`, async () => {
    await page.click("[data-action=settings]");
    await page.click("[name=opponent][value=human]");
    await page.settled(({ opponent }) => opponent === "human");
    const middle = await page.play("a1 a2 b1");
    assert.deepEqual(await page.reload(), middle);
    const end = await page.play("b2 c1");
    assert.deepEqual(await page.reload(), end);
    assert.deepEqual(end.tally, { first: 1, second: 0, draws: 0 });
  });

  test("after a reload in the computer's turn, it carries on", async () => {
    const withDelay = (delay) =>
      site.add(html(`<dots-and-boxes delay="${delay}"></dots-and-boxes>`), {
        path: `/${engine}.html`,
        headers: { "cache-control": "no-store" },
      });
    await page.open(withDelay(60_000));
    assert.equal(await page.run(async (game) => (await game.play("b2-c2")).turn), "computer");
    withDelay(0);
    const { moves } = await page.reload();
    assert.deepEqual([moves[0], moves.length], ["b2-c2", 2]);
  });

  const opening = "a1-b1 c1-d1 a2-a3 c2-c3 d3-e3 b4-c4 e4-e5 a5-b5 d1-d2 b3-b4".split(" ");
  const expert = (attributes) => `<dots-and-boxes strategy="expert" seed="1" delay="0" ${attributes}></dots-and-boxes>`;
  scenario(
    "Expert wins on 4×4, with the moves that it makes in Node",
    expert(`size="4" position="${opening}"`),
    async () => {
      const state = await page.playToEnd();
      assert.equal(state.winner, "computer");
      await assertComputerPlayed(state, 1, opening.length);
    },
  );

  // With 46 lines undrawn, its first replies come from the networks.
  const midgame = `${opening.join(" ")} e1-f1 f2-f3 a6-b6 d6-e6`.split(" ");
  scenario("Expert judges a 5×5 board as it does in Node", expert(`size="5" position="${midgame}"`), async () =>
    assertComputerPlayed(await page.playToEnd(), 1, midgame.length),
  );

  scenario(
    "Expert plays a whole match under a CSP that allows neither a worker nor a style element",
    expert(`size="3"`),
    async () => {
      assert.equal(await page.run((game) => getComputedStyle(game).display), "block");
      await assertComputerPlayed(await page.playToEnd(), 1);
    },
    { headers: { "content-security-policy": `${STRICT}; worker-src 'none'` } },
  );

  const twoPlayers = `<tic-tac-toe opponent="human"></tic-tac-toe>`;
  scenario(
    "the script may come from another origin, without CORS",
    twoPlayers,
    async () => {
      assert.equal((await page.play("a1 a2 b1 b2 c1")).winner, "first");
    },
    { script: `<script src="${cdn.origin}/dist/tic-tac-toe.js" defer></script>` },
  );

  scenario(
    "names, resign(), showMove() and load() work, and survive a reload",
    `<dots-and-boxes size="2" opponent="human" names="🇳🇬 Ada, ليلى" marks="a1=A"></dots-and-boxes>`,
    async () => {
      const { record } = await page.play("a1-b1 b2-b3");
      assert.deepEqual([await page.text(".token"), await page.text("[part=label]")], ["🇳🇬", "A"]);
      await page.run((game) => game.resign().then(() => game.showMove(1)));
      const { resigned, step, tally } = await page.reload();
      assert.deepEqual([resigned, step, tally.second], ["first", 1, 1]);
      await page.run((game, text) => game.load(encodeURIComponent(text)), record);
      assert.equal((await page.reload()).record, record);
    },
  );

  scenario(
    "a seed gives the puzzle that it gives in Node, and a move on it is judged",
    `<dots-and-boxes puzzle="medium" size="4" seed="5" delay="0"></dots-and-boxes>`,
    async ({ moves, legalMoves }) => {
      const { position, solutions } = await createPuzzle("dots-and-boxes", { size: 4, seed: 5 });
      assert.equal(moves.join(" "), position);
      await page.play(legalMoves.find((move) => !solutions.includes(move)));
      await page.settled(({ verdict }) => verdict === "missed");
      await page.run((game) => game.undo());
      await page.play(solutions[0]);
      await page.settled(({ verdict }) => verdict === "on-track" || verdict === "solved");
    },
  );

  scenario("a board that nobody has played on follows pushState", twoPlayers, async () => {
    await page.run((_, url) => history.pushState(null, "", url), addPage(twoPlayers));
    await page.play("b2");
    assert.deepEqual((await page.reload()).moves, ["b2"]);
  });

  test("embed.html works from file://", async () => {
    await page.open(`${pathToFileURL(join(DIST, "embed.html"))}?game=tic-tac-toe&opponent=human&storage=session`);
    assert.equal((await page.play("a1 a2 b1 b2 c1")).winner, "first");
  });
}

for (const engine of ["chromium", "firefox", "webkit"]) {
  const found = findBrowser(engine);
  const missing = `${engine} or its driver is missing. Install them with: ${installCommand(engine)}`;
  if (found) describe(engine, { timeout: 8 * PATIENCE }, () => coreSuite(engine, found));
  else test(engine, { skip: process.env.CI !== "true" && missing }, () => assert.fail(missing));
}
