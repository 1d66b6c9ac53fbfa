// Elements that are made early, moved, removed, cloned, interrupted by their listeners, or broken by a trap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, heard, open, place, settled, state } from "../support/chromium.mjs";
import { countTimers, timers, watchWasm } from "../support/probes.mjs";

test("properties set before the tag is defined apply, and calls made before it is ready wait", async (t) => {
  const { page } = await open(t, "", { head: "" });
  const seen = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("tic-tac-toe"), {
      size: 4,
      opponent: "human",
      storageKey: "early",
    });
    element.textContent = "Fallback";
    document.body.append(element);
    const script = Object.assign(document.createElement("script"), { src: "/dist/pencil-games.js" });
    document.head.append(script);
    await customElements.whenDefined("tic-tac-toe");
    const early = [element.state, element.shadowRoot.querySelector("slot").assignedNodes().length];
    const [, { moves }] = await Promise.all([element.play("d4"), element.play("a1")]);
    return [early, moves, Object.keys(localStorage), element.shadowRoot.querySelector("slot")];
  });
  assert.deepEqual(seen, [[null, 1], ["d4", "a1"], ["pencil-games:tic-tac-toe:early"], null]);
});

test("a move within the page keeps the board, its events and the computer's turn", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe delay="50"></tic-tac-toe><main></main>`);
  const isSame = await game.evaluate(async (element) => {
    const square = element.shadowRoot.querySelector("[data-move]");
    await element.play("a1");
    document.querySelector("main").append(element);
    await new Promise((resolve) => element.addEventListener("gamemove", resolve));
    return square.isConnected;
  });
  assert.ok(isSame);
  assert.deepEqual(
    (await heard(page)).map((event) => event.type),
    ["gameready", "gamestart", "gamemove", "gamemove"],
  );
});

test("a removed element stops, and carries on when it is put back, even with no storage", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe storage="none" delay="0"></tic-tac-toe>`);
  const whileAway = await game.evaluate(async (element) => {
    await element.play("a1");
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 200));
    const { moves } = element.state;
    document.body.append(element);
    return moves;
  });
  assert.deepEqual([whileAway, (await settled(game)).moves], [["a1"], ["a1", "b2"]]);
  assert.equal((await click(game, "b1")).moves.length, 4);
  assert.equal((await heard(page, "gameready")).length, 1);
});

test("a removed element still answers calls, and catches up with attributes changed meanwhile", async (t) => {
  const { game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  const seen = await game.evaluate(async (element) => {
    const cancelled = element.hint().catch((error) => error.code);
    element.remove();
    const { moves } = await element.play("a1");
    element.size = 5;
    await null;
    document.body.append(element);
    return [await cancelled, moves, (await element.play("e5")).moves];
  });
  assert.deepEqual(seen, ["unavailable", ["a1"], ["e5"]]);
});

test("attributes set as the element is removed, or while it is away, are read like any others", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  await game.evaluate(async (element) => {
    element.remove();
    element.size = 4;
    await element.play("d4");
    Object.assign(element, { storage: "session", delay: "soon" });
    document.body.append(element);
  });
  assert.deepEqual(
    (await heard(page, "gameerror")).map((event) => event.code),
    ["bad-setting"],
  );
  assert.match(await page.evaluate(() => Object.values(sessionStorage)[0]), /"moves":"d4"/);
});

test("a clone is a board of its own, and so is one moved into another document", async (t) => {
  const { page, game } = await open(
    t,
    `<tic-tac-toe opponent="human"></tic-tac-toe><iframe height="700" width="400"></iframe>`,
  );
  await click(game, "a1");
  await game.evaluate(
    (element) => document.querySelector("iframe").contentDocument.body.appendChild(element.cloneNode(true)).ready,
  );
  const clone = page.frameLocator("iframe").locator("tic-tac-toe");
  assert.deepEqual([(await click(clone, "b2")).moves, (await state(game)).moves], [["b2"], ["a1"]]);
  assert.ok((await place(clone, "b2").boundingBox()).height > 80, "it must be styled there too");
});

test("listeners may call back in, throw, or remove the element", async (t) => {
  const { game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  const log = await game.evaluate(async (element) => {
    const [log, replies] = [[], ["a2", "b1", "b2", "c1"]];
    addEventListener("error", (event) => event.preventDefault());
    element.addEventListener("gamemove", () => {
      throw new Error("a page's own mistake");
    });
    element.addEventListener("gamemove", ({ detail }) => {
      log.push(`${detail.move}:${detail.state.moves.length}`);
      if (replies.length) element.play(replies.shift());
      if (detail.move === "b1") element.remove();
    });
    element.play("a1");
    await new Promise((resolve) => element.addEventListener("gameover", resolve));
    return [...log, (await element.newGame()).tally.first];
  });
  assert.deepEqual(log, ["a1:1", "a2:2", "b1:3", "b2:4", "c1:5", 1]);
});

test("moving, removing and cloning at seeded moments loses no move", async (t) => {
  const { page } = await open(t, `<main></main>`);
  const { moves, told } = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("dots-and-boxes"), { size: 5, delay: 0, storage: "none" });
    const told = [];
    element.addEventListener("gamemove", ({ detail }) => told.push(detail.move));
    let seed = 1;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length]();
    while (!element.state?.over) {
      pick([
        () => document.body.append(element),
        () => document.querySelector("main").append(element),
        () => element.remove(),
        () => document.body.appendChild(element.cloneNode(true)).remove(),
        () => element.state?.turn === "human" && element.play(element.state.legalMoves[0]).catch(() => {}),
      ]);
      await pick([
        () => null,
        () => null,
        () => new Promise(requestAnimationFrame),
        () => new Promise((resolve) => setTimeout(resolve)),
      ]);
    }
    return { moves: element.state.moves, told };
  });
  assert.deepEqual([told, moves.length], [moves, 60]);
});

test("an idle board, and a removed one, hold no timer", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe delay="10"></tic-tac-toe>`, { init: countTimers });
  await game.evaluate(async (element) => {
    await element.play("a1");
    await new Promise((resolve) => element.addEventListener("gamemove", resolve));
  });
  assert.equal(await timers(page), 0);
  await game.evaluate((element) => ((element.delay = 60_000), element.play("b1")));
  // Between the frame that the computer waits for and its pause, there is a task with no timer.
  for (let tries = 0; (await timers(page)) === 0; tries++) assert.ok(tries < 200, "the pause must hold a timer");
  await game.evaluate((element) => element.remove());
  assert.equal(await timers(page), 0);
});

test("after a trap every board carries on from where it was", async (t) => {
  const body = `<tic-tac-toe opponent="human" storage="none"></tic-tac-toe><dots-and-boxes delay="0"></dots-and-boxes>`;
  const { page, game } = await open(t, body, { init: watchWasm });
  const other = page.locator("dots-and-boxes");
  await click(other, "a1-b1");
  await click(game, "a1");
  const code = await game.evaluate(
    (element) => ((window.wasm.traps = 1), element.play("b2").catch((error) => error.code)),
  );

  assert.deepEqual([code, (await heard(page, "gameerror")).map((event) => event.code)], ["internal", ["internal"]]);
  assert.equal(await game.evaluate((element) => element.shadowRoot.activeElement.dataset.move), "a1");
  assert.deepEqual((await click(game, "c3")).moves, ["a1", "c3"]);
  assert.equal((await click(other, (await state(other)).legalMoves[0])).moves.length, 4);
  assert.equal(await page.evaluate(() => window.wasm.memories.length), 2);
});

test("a trap in the computer's search is retried", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="0"></tic-tac-toe>`, { init: watchWasm });
  await game.evaluate(async (element) => {
    await element.play("a1");
    window.wasm.traps = 1;
  });
  assert.deepEqual((await settled(game)).moves, ["a1", "b2"]);
});

test("an element that keeps trapping gives up, shows its fallback and keeps its save", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe opponent="human"><p>Fallback</p></tic-tac-toe>`, {
    init: watchWasm,
  });
  await click(game, "a1");
  const codes = await game.evaluate(async (element) => {
    window.wasm.traps = Infinity;
    const code = (move) => element.play(move).catch((error) => error.code);
    return [await code("b2"), await code("c3"), await code("c2")];
  });
  assert.deepEqual(codes, ["internal", "internal", "internal"]);
  assert.ok((await page.getByText("Fallback").isVisible()) && (await game.getByText("cannot run here").isVisible()));
  assert.ok((await page.evaluate(() => window.wasm.memories.length)) <= 5);
  assert.match(await page.evaluate(() => Object.values(localStorage)[0]), /"moves":"a1"/);
});
