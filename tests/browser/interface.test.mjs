// Attributes, properties, methods and events, as a page's script uses them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  click,
  clickToEnd,
  heard,
  newPage,
  open,
  ready,
  server,
  settled,
  state,
} from "../support/chromium.mjs";
import { html } from "../support/server.mjs";

test("state is the documented snapshot, and play() resolves before the reply", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="2" delay="0"></dots-and-boxes>`);
  const after = await game.evaluate((element) => element.play("B1 – a1"));
  assert.deepEqual(after, {
    game: "dots-and-boxes",
    size: { columns: 2, rows: 2 },
    strategy: "calm",
    opponent: "computer",
    players: ["human", "computer"],
    moves: ["a1-b1"],
    legalMoves: "b1-c1 a1-a2 b1-b2 c1-c2 a2-b2 b2-c2 a2-a3 b2-b3 c2-c3 a3-b3 b3-c3".split(" "),
    turn: "computer",
    over: false,
    winner: null,
    scores: { human: 0, computer: 0 },
    tally: { human: 0, computer: 0, draws: 0 },
    level: null,
    names: { human: null, computer: null },
    resigned: null,
    record: after.record,
    verdict: null,
    step: null,
    setup: null,
    owners: { "a1-b1": "human" },
    assisted: false,
    original: null,
    day: null,
    settings: {
      size: { columns: 2, rows: 2 },
      strategy: "calm",
      level: "auto",
      first: "human",
      opponent: "computer",
      names: [null, null],
    },
    pending: false,
    values: null,
    canUndo: true,
    hint: null,
    actions: [],
    text: { status: "Computer’s turn", hint: null, goal: null, summary: null, verdict: null },
  });
  assert.match(after.record, /^pencil-games record 1, dots-and-boxes 2x2, .*moves a1-b1, unfinished, /);
  const [first, second, third] = await heard(page);
  assert.deepEqual([first.type, first.restored, second.type], ["gameready", false, "gamestart"]);
  assert.deepEqual(third, {
    type: "gamemove",
    id: "",
    move: "a1-b1",
    player: "human",
    boxes: [],
    source: "api",
    state: after,
  });
});

test("an event fires after the move is saved, and changing its detail changes nothing", async (t) => {
  const { game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  const seen = await game.evaluate(async (element) => {
    let saved;
    element.addEventListener("gamemove", ({ detail }) => {
      saved = JSON.parse(Object.values(localStorage)[0]).match.moves;
      detail.state.moves.length = 0;
    });
    await element.play("b2");
    element.state.moves.length = 0;
    return [saved, element.state.moves];
  });
  assert.deepEqual(seen, ["b2", ["b2"]]);
});

test("a refused call rejects with a code and changes nothing", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="60000"></tic-tac-toe>`);
  const codes = await game.evaluate(async (element) => {
    const code = (call) =>
      call.then(
        () => "resolved",
        (error) => error instanceof Error && error.code,
      );
    const bad = ["d4", "", undefined, null, 5, {}, "\ud800", "a1".repeat(1e6)].map((move) => element.play(move));
    const calls = [...bad, element.undo(), element.review(), element.play("a1"), element.play("b1"), element.hint()];
    return Promise.all(calls.map(code));
  });
  assert.deepEqual(codes, [
    ...Array(8).fill("illegal-move"),
    "unavailable",
    "unavailable",
    "resolved",
    "not-your-turn",
    "not-your-turn",
  ]);
  assert.deepEqual((await state(game)).moves, ["a1"]);
});

test("a bad attribute falls back, with one warning and one gameerror", async (t) => {
  const page = await newPage(t);
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  await page.goto(server.add(html(`<dots-and-boxes size="9"></dots-and-boxes>`)));
  await ready(page);
  const game = page.locator("dots-and-boxes");
  await game.evaluate(async (element) => {
    element.delay = 0;
    await element.newGame();
    element.label = "x".repeat(5e6);
    await element.newGame();
  });

  const messages = [
    `size="9" is too large: use 2 to 7, or columns by rows such as 4x5`,
    `label="${"x".repeat(40)}…" is too long: use at most 4096 characters`,
  ];
  assert.deepEqual(
    (await heard(page, "gameerror")).map(({ code, message }) => [code, message]),
    messages.map((message) => ["bad-setting", message]),
  );
  assert.deepEqual(
    warnings,
    messages.map((message) => `<dots-and-boxes> ${message}`),
  );
  assert.deepEqual((await state(game)).size, { columns: 3, rows: 3 });
});

test("game attributes that change together start one match, and an equal value starts none", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="4" opponent="human"></dots-and-boxes>`);
  const moves = await game.evaluate(async (element) => {
    await element.play("a1-b1");
    Object.assign(element, { size: "4 × 4", strategy: "CALM", seed: 3, controls: ["undo"] });
    const kept = await element.play("b1-c1");
    Object.assign(element, { size: { columns: 6, rows: 2 }, strategy: "crafty", position: ["f1-g1"] });
    return [kept.moves, (await element.play("f2-g2")).moves];
  });
  assert.deepEqual(moves, [
    ["a1-b1", "b1-c1"],
    ["f1-g1", "f2-g2"],
  ]);
  assert.equal((await heard(page, "gamestart")).length, 2);
});

test("each property reflects its attribute", async (t) => {
  const { game } = await open(t, `<tic-tac-toe></tic-tac-toe>`);
  const cases = [
    ["size", "size", 4, "4", "4", "3"],
    ["strategy", "strategy", "easy", "easy", "easy", "medium"],
    ["first", "first", "alternate", "alternate", "alternate", "human"],
    ["opponent", "opponent", "human", "human", "human", "computer"],
    ["position", "position", ["a1", "b2"], "a1 b2", "a1 b2", ""],
    ["controls", "controls", "none", "none", "none", "all"],
    ["storage", "storage", "none", "none", "none", "local"],
    ["storageKey", "storage-key", "k", "k", "k", ""],
    ["seed", "seed", "0", "0", 0, null],
    ["delay", "delay", "0", "0", 0, 400],
    ["label", "label", "Mine", "Mine", "Mine", ""],
    ["seed", "seed", "daily", "daily", "daily", null],
    ["level", "level", 7, "7", 7, "auto"],
    ["goal", "goal", "draw", "draw", "draw", null],
    ["puzzle", "puzzle", "easy", "easy", "easy", null],
    ["record", "record", "text", "text", "text", ""],
    ["names", "names", ["Ada", "Bo, Jr"], `Ada, "Bo, Jr"`, `Ada, "Bo, Jr"`, ""],
    ["seat", "seat", "second", "second", "second", null],
    ["marks", "marks", ["a1", "b2=X"], "a1 b2=X", "a1 b2=X", ""],
    ["coordinates", "coordinates", true, "", true, false],
    ["readOnly", "readonly", "", "", true, false],
    ["readOnly", "readonly", "false", "false", false, false],
    ["readOnly", "readonly", false, null, false, false],
  ];
  const run = (element, rows) =>
    rows.map(([property, attribute, value]) => {
      element[property] = value;
      const seen = [element.getAttribute(attribute), element[property]];
      element[property] = undefined;
      return [property, attribute, value, ...seen, element[property]];
    });
  assert.deepEqual(await game.evaluate(run, cases), cases);
});

test("controls shows the ones named, down to a bare board", async (t) => {
  const { game } = await open(t, `<dots-and-boxes></dots-and-boxes>`);
  const names = {
    settings: "Settings",
    new: "Start new game",
    undo: "Undo",
    hint: "Hint",
    review: "Review",
    tally: "Reset score",
    storage: "Manage saved play",
    help: "How to play",
    resign: "Resign",
  };
  for (const [controls, name] of [...Object.entries(names), ["none"]]) {
    await game.evaluate((element, value) => (element.controls = value), controls);
    assert.deepEqual(await game.locator("[data-action]:visible").allTextContents(), name ? [name] : []);
  }
  await game.evaluate((element) => (element.hidden = true));
  assert.equal(await game.boundingBox(), null);
});

test("no choice of controls leaves the player stuck", async (t) => {
  const { game } = await open(t, `<dots-and-boxes size="2" delay="0" controls="settings"></dots-and-boxes>`);
  await click(game, "a1-b1");
  await button(game, "Settings").click();
  await game.getByLabel("Two players").check();
  await button(game, "Start new game").click();
  await game.getByRole("dialog").getByRole("button", { name: "Start new game" }).click();
  assert.equal((await clickToEnd(game)).opponent, "human");

  await game.evaluate((element) => (element.controls = "review"));
  await button(game, "Review").click();
  await button(game, "Go to the start").click();
  await game.evaluate((element) => (element.controls = "none"));
  assert.equal(await game.locator("[data-move][data-side]").count(), 12);
});

test("the computer waits at least delay before each move", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe delay="300"></tic-tac-toe>`, { reducedMotion: "reduce" });
  await game.evaluate((element) => {
    window.times = [performance.now()];
    element.addEventListener("gamemove", () => window.times.push(performance.now()));
    return element.play("a1");
  });
  await settled(game);
  // Only a lower bound, which no slow machine can break.
  assert.ok(await page.evaluate(() => window.times[2] - window.times[0] >= 299));
});
