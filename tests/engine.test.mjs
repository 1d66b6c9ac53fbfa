// `pencil-games/engine`, in Node and in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, settled } from "./support/chromium.mjs";
import { DIST } from "./support/package.mjs";

const { createGame } = await import(pathToFileURL(join(DIST, "engine.js")));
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
    moves: ["a1", "a2", "b1", "b2", "c1"],
    legalMoves: [],
    turn: null,
    over: true,
    winner: "first",
    scores: { first: 1, second: 0 },
  });
  assert.throws(() => game.play("c3"), { code: "game-over" });
  await assert.rejects(game.choose(), { code: "game-over" });
  await assert.rejects(game.hint(), { code: "game-over" });
  assert.deepEqual(await game.analyze(), []);
  assert.equal(game.undo().turn, "first");
});

test("a bad option is refused with what would work", async () => {
  const game = await createGame("dots-and-boxes");
  for (const [attempt, message] of [
    [() => createGame("chess"), /use dots-and-boxes or tic-tac-toe/],
    [() => createGame("dots-and-boxes", { size: 9 }), /size="9" is too large/],
    [() => createGame("dots-and-boxes", { position: "a1-b1 a1-b1" }), /fails at move 2/],
    [() => game.choose({ strategy: "easy" }), /use casual, calm, crafty or expert/],
    [() => game.choose({ seed: 0.5 }), /use an integer/],
    [() => game.hint({ time: NaN }), /use milliseconds/],
  ]) {
    await assert.rejects(attempt, { code: "bad-setting", message });
  }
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
        ({ move, outcome, margin }) => game.state.legalMoves.includes(move) && outcome === null && margin === null,
      ),
    );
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
