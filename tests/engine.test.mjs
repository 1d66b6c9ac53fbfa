// `pencil-games/engine`, in Node and in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, settled } from "./support/chromium.mjs";
import { DIST } from "./support/package.mjs";

const { createGame, createPuzzle } = await import(pathToFileURL(join(DIST, "engine.js")));
const solved = readFileSync(new URL("fixtures/solved-positions.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));
const outcomeOf = (margin) => ["loss", "draw", "win"][Math.sign(margin) + 1];

test("play and undo are synchronous, and a refusal changes nothing", async () => {
  const game = await createGame("tic-tac-toe", { position: "a1 a2 b1 b2" });
  assert.throws(() => game.undo(), { code: "unavailable" });
  for (const move of ["a1", "d4", "", undefined, 7])
    assert.throws(() => game.play(move), { name: "Error", code: "illegal-move" });
  game.state.moves.length = 0;
  game.play("C1");
  assert.deepEqual(game.state, {
    game: "tic-tac-toe",
    size: { columns: 3, rows: 3 },
    players: ["first", "second"],
    setup: null,
    moves: ["a1", "a2", "b1", "b2", "c1"],
    legalMoves: [],
    turn: null,
    over: true,
    winner: "first",
    scores: { first: 1, second: 0 },
    owners: { a1: "first", b1: "first", c1: "first", a2: "second", b2: "second" },
  });
  assert.throws(() => game.play("c3"), { code: "game-over" });
  await assert.rejects(game.choose(), { code: "game-over" });
  await assert.rejects(game.hint(), { code: "game-over" });
  assert.deepEqual(await game.analyze(), []);
  assert.equal(game.undo().turn, "first");
});

test("a bad option is refused with what would work", async () => {
  const game = await createGame("dots-and-boxes");
  const squares = await createGame("tic-tac-toe");
  for (const [attempt, message] of [
    [() => createGame("chess"), /use dots-and-boxes or tic-tac-toe/],
    [() => createGame("dots-and-boxes", { size: 9 }), /size="9" is too large/],
    [() => createGame("dots-and-boxes", { position: "a1-b1 a1-b1" }), /fails at move 2/],
    [() => game.choose({ strategy: "easy" }), /use casual, calm, crafty, expert or ladder/],
    [() => game.choose({ strategy: "ladder", level: 0 }), /level="0" is not a level: use 1 to 10, or auto/],
    [() => game.choose({ strategy: "ladder", level: 11 }), /level="11" is not a level/],
    [() => game.choose({ strategy: "ladder", level: 2.5 }), /level="2.5" is not a level/],
    [() => game.choose({ strategy: "ladder", level: 257 }), /level="257" is not a level/],
    [() => squares.choose({ strategy: "ladder" }), /use easy, medium or unbeatable/],
    [() => squares.choose({ level: 2 }), /has no ladder/],
    [() => createPuzzle("chess"), /use dots-and-boxes or tic-tac-toe/],
    [() => createPuzzle("tic-tac-toe", { size: 6 }), /size="6" is too large/],
    [() => createPuzzle("tic-tac-toe", { difficulty: "expert" }), /difficulty="expert".*use easy, medium or hard/],
    [() => createPuzzle("tic-tac-toe", { idea: "pin" }), /^idea="pin" is not known: use fork or stop-fork/],
    [() => createPuzzle("dots-and-boxes", { idea: "loop-first" }), /for loop-first, use medium puzzles on 4x4/],
    [() => createPuzzle("tic-tac-toe", { seed: "weekly" }), /use an integer, such as 42, or daily/],
    [() => game.choose({ seed: 0.5 }), /use an integer/],
    [() => game.hint({ time: NaN }), /use milliseconds/],
  ]) {
    await assert.rejects(attempt, { code: "bad-setting", message });
  }
});

test("an option or an argument that a call does not know is refused with the call as it should be", async () => {
  const game = await createGame("dots-and-boxes", { position: "a1-b1" });
  game.play("a1-a2");
  const finished = await createGame("tic-tac-toe", { position: "a1 a2 b1 b2 c1" });
  const { signal } = new AbortController();
  for (const [attempt, message] of [
    [
      () => game.choose("expert"),
      /^"expert" is not an object of options: use choose\(\{ strategy, level, seed, signal \}\)$/,
    ],
    [
      () => createGame("dots-and-boxes", { columns: 4 }),
      /^"columns" is not an option: use createGame\(game, \{ size, /,
    ],
    [() => createPuzzle("tic-tac-toe", { grade: "hard" }), /^"grade" is not an option: .*difficulty/],
    [() => createGame("dots-and-boxes", 4), /^4 is not an object of options/],
    [() => createGame("dots-and-boxes", ["a1-b1"]), /Array is not an object of options/],
    [() => createGame("dots-and-boxes", {}, { size: 4 }), /an argument too many/],
    [() => createGame("dots-and-boxes", { size: { width: 4, height: 4 } }), /^size=/],
    [() => createGame("dots-and-boxes", { position: { moves: ["a1-b1"] } }), /^position=/],
    [() => createGame("dots-and-boxes", { toString: 4 }), /"toString" is not an option/],
    [() => createGame("dots-and-boxes", { ["x".repeat(1e6)]: 4 }), /^"x{40}…" is not an option/],
    [() => game.hint(100), /use hint\(\{ time, signal \}\)/],
    [() => game.hint(signal), /AbortSignal is not an object of options/],
    [() => game.hint({ signal: new AbortController() }), /use the signal of an AbortController/],
    [() => game.analyze({ depth: 3 }), /"depth" is not an option/],
    [() => finished.analyze({ depth: 3 }), /"depth" is not an option/],
    [() => game.choose({ time: 100 }), /"time" is not an option/],
    [() => game.choose({ strategy: "expert", level: 2 }), /level has no effect.*use strategy="ladder"/],
    [async () => game.play("b1-c1", "c1-d1"), /^"c1-d1" is an argument too many: use play\(move\)$/],
    [async () => game.undo(2), /^2 is an argument too many: use undo\(\)$/],
  ]) {
    await assert.rejects(attempt, { code: "bad-setting", message });
  }
  assert.deepEqual(game.state.moves, ["a1-b1", "a1-a2"]);
});

test("the shipped wasm finds the margins of the solved positions", async () => {
  const rows = solved.filter((row) => row.margins && row.undrawn <= 28);
  assert.ok(rows.length > 100);
  for (const { size, position, margins } of rows) {
    const game = await createGame("dots-and-boxes", { size, position });
    const expected = game.state.legalMoves.map((move) => ({
      move,
      outcome: outcomeOf(margins[move]),
      margin: margins[move],
      chance: null,
    }));
    assert.deepEqual(await game.analyze({ time: Infinity }), expected);
    const { move, margin } = await game.hint({ time: Infinity });
    assert.deepEqual([margin, margins[move]], Array(2).fill(Math.max(...Object.values(margins))));
  }
});

test("what cannot be proven in time is null", async () => {
  const game = await createGame("dots-and-boxes", { size: 7 });
  for (const time of [0, 100]) {
    const findings = [await game.hint({ time }), ...(await game.analyze({ time }))];
    assert.equal(findings.length, 113);
    assert.ok(
      findings.every(
        ({ move, outcome, margin, chance }) =>
          game.state.legalMoves.includes(move) && outcome === null && margin === null && chance === null,
      ),
    );
  }
});

test("an unproven move that the networks can judge has a chance", async () => {
  const game = await createGame("dots-and-boxes", { size: 5 });
  while (game.state.moves.length < 12) game.play(await game.choose({ seed: 1 }));
  for (const findings of [[await game.hint({ time: 500 })], await game.analyze({ time: 2000 })]) {
    const chances = findings.map(({ chance }) => chance).filter((chance) => chance !== null);
    assert.ok(chances.length > 0 && chances.every((chance) => chance >= 0.01 && chance <= 0.99), String(chances));
    assert.ok(findings.every(({ outcome, chance }) => outcome === null || chance === null));
  }
});

test("a signal stops a search that is running or waiting, and the next one still runs", async () => {
  const game = await createGame("dots-and-boxes", { size: 6 });
  const controls = [new AbortController(), new AbortController()];
  const [running, waiting] = controls.map(({ signal }) => game.analyze({ time: Infinity, signal }));
  setTimeout(() => controls[1].abort(), 100);
  await assert.rejects(waiting, { name: "AbortError" });
  controls[0].abort(new Error("enough"));
  await assert.rejects(running, { message: "enough" });
  await assert.rejects(game.choose({ signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal((await game.analyze({ time: 100 })).length, 84);
});

test("a move goes ahead of an analysis that has no end", async () => {
  const { position } = solved.find((row) => row.undrawn === 40);
  const control = new AbortController();
  const endless = (await createGame("dots-and-boxes", { size: 6 })).analyze({ time: Infinity, signal: control.signal });
  const game = await createGame("dots-and-boxes", { size: 5, position });
  assert.ok(game.state.legalMoves.includes((await game.hint({ time: 100 })).move));
  control.abort();
  await assert.rejects(endless, { name: "AbortError" });
});

for (const [name, playAll] of Object.entries({
  "one after another": async (choose) => {
    for (let count = 0; count < 200; count++) await choose();
  },
  "all at once": (choose) => Promise.all(Array.from({ length: 200 }, choose)),
})) {
  test(`short searches ${name} let other tasks run`, async (t) => {
    // An engine of its own, which has never seen the real clock.
    const engine = await import(`${pathToFileURL(join(DIST, "engine.js"))}?${name}`);
    const game = await engine.createGame("tic-tac-toe");
    // Each reading moves the clock on a millisecond, so that the count does not depend on the machine's speed.
    let now = 0;
    t.mock.method(performance, "now", () => ++now);
    let [chosen, longestRun, isOver] = [0, 0, false];
    const watch = () => {
      longestRun = Math.max(longestRun, chosen);
      chosen = 0;
      if (!isOver) setImmediate(watch);
    };
    watch();
    await playAll(() => game.choose({ strategy: "easy" }).then(() => chosen++));
    isOver = true;
    watch();
    assert.ok(longestRun > 0 && longestRun <= 8, `${longestRun} searches ran with nothing in between`);
  });
}

test("a short search settles under a test's fake timers", async (t) => {
  const game = await createGame("tic-tac-toe");
  await new Promise((resolve) => setTimeout(resolve, 20));
  t.mock.timers.enable({ apis: ["setImmediate", "setTimeout"] });
  assert.ok(game.state.legalMoves.includes(await game.choose()));
});

test("with a seed, choose repeats whatever came before, in Node, in a browser and in the element", async (t) => {
  const { position } = solved.find((row) => row.undrawn === 40);
  const game = await createGame("dots-and-boxes", { size: 5, position });
  const move = await game.choose({ strategy: "expert", seed: -3 });
  await game.analyze({ time: 100 });
  assert.deepEqual([await game.choose({ strategy: "expert", seed: -3 }), game.state.moves.join(" ")], [move, position]);

  const body = `<dots-and-boxes size="5" position="${position}" strategy="expert" seed="-3" first="computer"></dots-and-boxes>`;
  const { page, game: element } = await open(t, body);
  assert.equal((await settled(element)).moves[20], move);
  const inBrowser = await page.evaluate(async (moves) => {
    const engine = await import("/dist/engine.js");
    return (await engine.createGame("dots-and-boxes", { size: "5x5", position: moves })).choose({
      strategy: "expert",
      seed: -3,
    });
  }, position);
  assert.equal(inBrowser, move);
});

test("an empty option means the default", async () => {
  const usual = await createGame("dots-and-boxes");
  const puzzle = await createPuzzle("tic-tac-toe", { size: 3, difficulty: "medium", seed: 1 });
  for (const empty of ["", " ", null, undefined]) {
    const game = await createGame("dots-and-boxes", { size: empty, position: empty });
    assert.deepEqual(game.state, usual.state);
    assert.equal(await game.choose({ strategy: empty, level: empty, seed: 5 }), await usual.choose({ seed: 5 }));
    assert.ok(game.state.legalMoves.includes(await game.choose({ seed: empty })));
    assert.equal((await (await createGame("tic-tac-toe", null)).hint({ time: empty })).outcome, "draw");
    assert.deepEqual(await createPuzzle("tic-tac-toe", { size: empty, difficulty: empty, seed: 1 }), puzzle);
  }
});

test("the ladder plays level 3 unless told, and Expert's move at level 10", async () => {
  const game = await createGame("dots-and-boxes");
  const match = async (options) => {
    while (game.state.moves.length > 0) game.undo();
    while (!game.state.over) game.play(await game.choose({ seed: 4, ...options }));
    return game.state.moves;
  };
  const third = await match({ strategy: "ladder", level: 3 });
  assert.deepEqual(await match({ strategy: "ladder" }), third);
  assert.deepEqual(await match({ strategy: " Ladder", level: "AUTO" }), third);
  assert.notDeepEqual(await match({ strategy: "ladder", level: 1 }), third);
  assert.deepEqual(await match({ strategy: "ladder", level: "10" }), await match({ strategy: "expert" }));
  assert.deepEqual(await match({ level: 10 }), await match({ strategy: "expert" }));
  assert.deepEqual(await match({ strategy: "calm", level: "auto" }), await match({}));
});

test("a puzzle's solutions are the moves that keep its goal", async () => {
  for (const [name, size] of [
    ["dots-and-boxes", "2x2"],
    ["dots-and-boxes", { columns: 5, rows: 3 }],
    ["tic-tac-toe", 3],
    ["tic-tac-toe", 5],
  ]) {
    for (const difficulty of ["easy", "medium", "hard"]) {
      const { position, goal, solutions } = await createPuzzle(name, { size, difficulty, seed: 7 });
      const findings = await (await createGame(name, { size, position })).analyze({ time: Infinity });
      const keeping = findings.filter(({ outcome }) => outcome === "win" || outcome === goal);
      assert.ok(solutions.length > 0);
      assert.deepEqual(
        keeping.map(({ move, outcome }) => [move, outcome]),
        solutions.map((move) => [move, goal]),
      );
    }
  }
});

test("a puzzle shows one of the ideas asked for", async () => {
  const ideas = async (idea) => {
    const make = (seed) => createPuzzle("dots-and-boxes", { size: 4, difficulty: "easy", idea, seed });
    return [...new Set((await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(make))).map(({ idea }) => idea))].sort();
  };
  assert.deepEqual(await ideas("middle-cut"), ["middle-cut"]);
  for (const two of [["take-all", "last-safe-line"], " Take-all, last-safe-line"])
    assert.deepEqual(await ideas(two), ["last-safe-line", "take-all"]);
});

test("a seed gives the same puzzle in Node and in a browser, and no seed a new one", async (t) => {
  const options = { size: 5, difficulty: "hard", seed: -12 };
  const { page } = await open(t, "<tic-tac-toe></tic-tac-toe>");
  const inBrowser = await page.evaluate(
    async (given) => (await import("/dist/engine.js")).createPuzzle("dots-and-boxes", given),
    options,
  );
  assert.deepEqual(inBrowser, await createPuzzle("dots-and-boxes", options));
  const unseeded = () => createPuzzle("dots-and-boxes", { size: 5, difficulty: "hard" });
  assert.notDeepEqual(await unseeded(), await unseeded());
});

test("the daily puzzle is that of the local date", async (t) => {
  const dated = await createPuzzle("dots-and-boxes", { seed: 20270109 });
  t.mock.timers.enable({ apis: ["Date"] });
  for (const hour of [0, 23]) {
    t.mock.timers.setTime(new Date(2027, 0, 9, hour, 30).getTime());
    assert.deepEqual(await createPuzzle("dots-and-boxes", { seed: " Daily" }), dated);
  }
  t.mock.timers.setTime(new Date(2027, 0, 10).getTime());
  assert.notDeepEqual(await createPuzzle("dots-and-boxes", { seed: "daily" }), dated);
});

test("a signal stops a puzzle that is being made", async () => {
  await assert.rejects(createPuzzle("tic-tac-toe", { signal: AbortSignal.abort() }), { name: "AbortError" });
  const control = new AbortController();
  const making = createPuzzle("dots-and-boxes", { size: 7, seed: 1, signal: control.signal });
  control.abort();
  await assert.rejects(making, { name: "AbortError" });
});
