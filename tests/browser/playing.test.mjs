// Whole matches, with real clicks and keys.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  button,
  click,
  clickToEnd,
  heard,
  newPage,
  open,
  place,
  ready,
  reload,
  settled,
  state,
} from "../support/chromium.mjs";
import { focused, walkTo } from "../support/keyboard.mjs";
import { DIST } from "../support/package.mjs";
import { html } from "../support/server.mjs";

test("a file on disk plays both games to the end across a reload, and its script hears everything", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pencil-games-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const head = `<script src="${pathToFileURL(join(DIST, "pencil-games.js"))}" defer></script>`;
  const body = `<dots-and-boxes id="dots" delay="0"></dots-and-boxes><tic-tac-toe id="squares" delay="0"></tic-tac-toe>`;
  writeFileSync(join(folder, "lesson.html"), html(body, { head }));
  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await page.goto(pathToFileURL(join(folder, "lesson.html")).href);
  await ready(page);

  const games = { dots: page.locator("#dots"), squares: page.locator("#squares") };
  const before = { dots: await click(games.dots, "a1-b1"), squares: await click(games.squares, "a1") };
  await reload(page);
  for (const [id, game] of Object.entries(games)) {
    assert.deepEqual(await state(game), before[id]);
    const end = await clickToEnd(game);
    const [first, ...rest] = (await heard(page)).filter((event) => event.id === id);
    const last = rest.pop();
    assert.deepEqual([first.type, first.restored], ["gameready", true]);
    assert.deepEqual([...before[id].moves, ...rest.map((event) => event.move)], end.moves);
    assert.ok(rest.every((event) => event.source === { human: "user", computer: "computer" }[event.player]));
    assert.deepEqual(last, {
      type: "gameover",
      id,
      winner: end.winner,
      scores: end.scores,
      assisted: false,
      counted: true,
      state: end,
    });
    assert.equal(end.tally[end.winner ?? "draws"], 1);
  }
  assert.deepEqual(new Set(requests), new Set(["lesson.html", "pencil-games.js"]));
});

for (const tag of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`${tag} is played to the end and begun again by keyboard alone`, async (t) => {
    const { page, game } = await open(t, `<${tag} delay="0" seed="1"></${tag}>`);
    await page.keyboard.press("Tab");
    for (let now = await settled(game); !now.over; now = await settled(game)) {
      const move = now.legalMoves.at(-1);
      await walkTo(page, game, move);
      await page.keyboard.press(now.moves.length % 4 ? "Enter" : "Space");
      assert.equal((await state(game)).moves[now.moves.length], move);
      assert.equal(await focused(game), move);
    }
    await page.keyboard.press("Home");
    assert.match(await focused(game), /^a1/);
    await page.keyboard.press("Tab");
    assert.equal(await focused(game), "new");
    await page.keyboard.press("Enter");
    assert.deepEqual((await state(game)).moves, []);
  });
}

test("a reload in the computer's run of captures carries on, and counts the match once", async (t) => {
  const chain = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3";
  const { page, game } = await open(t, `<dots-and-boxes size="4x2" position="${chain}" delay="0"></dots-and-boxes>`);
  // The run stops where it is after the first capture, however slow the reload.
  await game.evaluate((element) =>
    element.addEventListener("gamemove", ({ detail }) => detail.boxes.length && (element.delay = 60_000)),
  );
  await place(game, "a1-a2").click();
  await page.waitForFunction(() => document.body.firstChild.state.scores.computer === 1);
  await reload(page);

  assert.deepEqual((await settled(game)).scores, { human: 0, computer: 4 });
  assert.deepEqual(
    (await heard(page, "gamemove")).flatMap((event) => event.boxes),
    ["b1", "c1", "d1"],
  );
  const end = await clickToEnd(game);
  await reload(page);
  assert.deepEqual(await state(game), end);
  assert.deepEqual([(await heard(page)).length, end.tally.human + end.tally.computer + end.tally.draws], [1, 1]);
});

test("dots-and-boxes settings wait for Start new game, which asks first", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes delay="0"></dots-and-boxes>`);
  await click(game, "a1-b1");
  await button(game, "Settings").click();
  for (const name of ["5×5", "Casual", "Computer"]) await game.getByRole("radio", { name, exact: true }).check();
  await reload(page);
  assert.ok(await game.locator(".pending").isVisible());

  await button(game, "Start new game").click();
  await button(game, "Keep playing").click();
  assert.equal((await state(game)).moves.length, 2);
  await button(game, "Start new game").dblclick();
  assert.equal((await state(game)).moves.length, 2);
  await game.getByRole("dialog").getByRole("button", { name: "Start new game" }).click();

  const { size, strategy, players, moves } = await settled(game);
  assert.deepEqual(
    [size, strategy, players, moves.length],
    [{ columns: 5, rows: 5 }, "casual", ["computer", "human"], 1],
  );
  assert.deepEqual([await game.locator(".pending").isVisible(), await game.getAttribute("size")], [false, null]);
});

test("Computer moves first makes the human O, and two players have their own tally, which asks before a reset", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="0"></tic-tac-toe>`);
  await button(game, "Settings").click();
  await game.getByLabel("Computer moves first").check();
  assert.deepEqual((await settled(game)).moves, ["b2"]);
  assert.equal(await game.locator(".player.one .token").textContent(), "O");

  await game.getByLabel("Two players").check();
  assert.deepEqual((await click(game, "a1 a2 b1 b2 c1")).tally, { first: 1, second: 0, draws: 0 });
  assert.equal(await game.locator(".status").textContent(), "Player X wins");
  await button(game, "Reset score").dblclick();
  assert.equal((await state(game)).tally.first, 1);
  await button(game, "Erase score").click();
  assert.equal((await state(game)).tally.first, 0);
});

test("a click on a taken square, or out of turn, plays nothing", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="60000"></tic-tac-toe>`);
  for (const move of ["a1", "a1", "b1"]) await place(game, move).click({ force: true });
  assert.deepEqual((await state(game)).moves, ["a1"]);
});
