// Size, stability and the page's own styles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, open, settled } from "../support/chromium.mjs";
import { drawn, inView } from "../support/faults.mjs";
import { advance } from "../support/states.mjs";

for (const tag of [`dots-and-boxes size="7x6"`, `tic-tac-toe size="5"`]) {
  const game = `<${tag} seed="1" delay="0"></${tag.split(" ")[0]}>`;

  for (const [space, width, height, style] of [
    ["a phone", 320, 900, ""],
    ["a phone on its side", 740, 300, ""],
    ["a given height", 416, 900, "<style>body > * { height: 560px }</style>"],
  ])
    test(`${tag} does not shift while it is played in ${space}`, async (t) => {
      const { game: shown } = await open(t, style + game, { viewport: { width, height }, reducedMotion: "reduce" });
      await drawn(shown);
      const boxes = () =>
        shown.evaluate((element) => {
          const fixed = element.shadowRoot.querySelectorAll(
            ".game, .surface, .status, .token, .deck > .actions > *, .tabs > *",
          );
          return [...fixed].map((node) => JSON.stringify(node.getBoundingClientRect()));
        });
      const start = await boxes();
      for (let turn = 0; !(await settled(shown)).over; turn++) {
        await advance(shown, 1);
        assert.deepEqual(await boxes(), start);
        if (turn !== 1) continue;
        await shown.evaluate((element) => element.hint());
        assert.deepEqual(await boxes(), start, "with a hint");
      }
      await shown.locator(".reset").click();
      assert.deepEqual(await boxes(), start, "with a question");
    });
}

test("the element fills its container up to its board size, in any kind of layout", async (t) => {
  const game = `<tic-tac-toe></tic-tac-toe>`;
  const cases = [
    ["", 416],
    ["width: 240px", 240],
    ["display: flex; width: 240px", 240],
    ["display: flex", 416],
    ["display: grid; place-items: center", 416],
    ["float: left", 416],
    ["display: inline-block", 416],
    ["display: table", 416],
    ["--pg-board-size: 100vw; width: 700px; clear: both", 700],
  ];
  const { page } = await open(t, cases.map(([style]) => `<div style="${style}">${game}</div>`).join(""));
  assert.deepEqual(
    await page.locator(".game").evaluateAll((cards) => cards.map((card) => card.offsetWidth)),
    cases.map(([, width]) => width),
  );
});

test("any length or percentage gives a usable board in any kind of parent, with or without a height", async (t) => {
  const parents = [
    "",
    "display: flex; justify-content: center",
    "display: flex; flex-direction: column; align-items: center",
  ];
  parents.push(
    "display: grid; place-items: center",
    "float: left",
    "display: inline-block",
    "display: table",
    "position: absolute",
  );
  const widths = {
    "100%": 600,
    "50%": 300,
    "calc(100% - 100px)": 500,
    "min(100%, 20em)": 320,
    "25vw": 320,
    "200px": 200,
  };
  const cases = parents.flatMap((parent) => ["auto", "900px"].map((height) => [parent, height]));
  const body = cases.map(
    ([parent, height]) => `<div style="position: relative; display: flow-root; width: 600px">
    <div style="${parent}"><tic-tac-toe controls="none" style="height: ${height}"></tic-tac-toe></div></div>`,
  );
  const { page, game } = await open(t, body.join(""));
  for (const [size, width] of Object.entries(widths)) {
    await page.evaluate((value) => document.body.style.setProperty("--pg-board-size", value), size);
    await drawn(game);
    const found = await page.locator(".game").evaluateAll((cards) => cards.map((card) => card.offsetWidth));
    assert.deepEqual(
      cases.filter((_, index) => found[index] !== width),
      [],
      `${size} gives ${found}`,
    );
  }
});

const TEXT = `<p>${"Join two dots, and take another turn whenever you close a box. ".repeat(10)}</p>`;
const box = (game, selector) => game.locator(selector).boundingBox();

test("beside text it keeps a playable width, unless the page gives it another", async (t) => {
  const game = (more = "") => `<dots-and-boxes ${more}></dots-and-boxes>`;
  const cases = [
    [`<div style="display: flex">${game()}${TEXT}</div>`, 250],
    [`<div style="display: grid; grid-template-columns: auto 100%">${game()}${TEXT}</div>`, 250],
    [`<table><tr><td>${game()}<td width="100%">${TEXT}</table>`, 250],
    [`<div style="display: flex">${game(`style="width: 200px"`)}${TEXT}</div>`, 200],
    [`<div style="display: flex">${game(`readonly style="flex: 0 0 9rem"`)}${TEXT}</div>`, 144],
  ];
  for (const width of [390, 1000]) {
    const { page } = await open(t, cases.map(([body]) => body).join(""), { viewport: { width, height: 800 } });
    assert.deepEqual(
      await page.locator(".game").evaluateAll((cards) => cards.map((card) => card.offsetWidth)),
      cases.map(([, expected]) => expected),
    );
  }
});

for (const [space, width, height, style] of [
  ["a phone on its side", 740, 300, ""],
  ["a slide with large text", 1280, 720, "font-size: 42px"],
  ["a low box in a tall window", 800, 1000, "height: 320px"],
]) {
  test(`in ${space} the controls stand beside the board, all in view`, async (t) => {
    const body = `<dots-and-boxes size="4" style="${style}"></dots-and-boxes>`;
    const { game } = await open(t, body, { viewport: { width, height } });
    await drawn(game);
    const [board, actions] = [await box(game, ".surface"), await box(game, ".deck")];
    assert.ok(board.height > 250 && actions.x > board.x + board.width);
    for (const part of [".surface", ".status", ".deck", ".tabs"]) assert.ok(await inView(game.locator(part)), part);
  });
}

test("a height can be given, changed and taken away", async (t) => {
  const { game } = await open(t, `<tic-tac-toe style="width: 416px"></tic-tac-toe>`);
  const natural = (await box(game, ".game")).height;
  for (const [height, expected] of [
    ["500px", 500],
    ["90vh", 648],
    ["", natural],
  ]) {
    await game.evaluate((element, value) => (element.style.height = value), height);
    await drawn(game);
    assert.equal((await box(game, ".game")).height, expected);
    assert.ok(await inView(game.locator(".tabs")));
  }
});

test("in a flex column it takes the height that is left", async (t) => {
  const body = `<div style="display: flex; flex-direction: column; width: 416px; height: 600px">
    <div style="flex: 0 0 100px"></div><tic-tac-toe style="height: 100%; min-height: 0"></tic-tac-toe></div>`;
  const { game } = await open(t, body);
  await drawn(game);
  assert.equal((await box(game, ".game")).height, 500);
});

test("a row that stretches the element, or a percentage of nothing, gives it no height", async (t) => {
  const body = `<div style="display: flex; height: 1000px"><tic-tac-toe></tic-tac-toe></div>
    <div><tic-tac-toe style="height: 100%"></tic-tac-toe></div><tic-tac-toe></tic-tac-toe>`;
  const { page, game } = await open(t, body);
  await drawn(game);
  const heights = await page.locator(".game").evaluateAll((cards) => cards.map((card) => card.offsetHeight));
  assert.equal(new Set(heights).size, 1, String(heights));
});

test("with --pg-fit: none its height does not depend on the window's, so a frame can be sized to it", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes style="--pg-fit: none"></dots-and-boxes>`);
  const tall = await box(game, ".game");
  await page.setViewportSize({ width: 1280, height: 150 });
  assert.deepEqual(await box(game, ".game"), tall);
});

for (const [width, height] of [
  [416, 630],
  [320, 420],
  [740, 300],
]) {
  test(`in a frame of ${width}×${height}, whatever opens is in view and the page does not scroll`, async (t) => {
    const body = `<style>body { margin: 0 }</style><dots-and-boxes delay="0" seed="1" style="height: 100dvh"></dots-and-boxes>`;
    const { page, game } = await open(t, body, { viewport: { width, height }, reducedMotion: "reduce" });
    const expectInView = async (...selectors) => {
      for (const selector of selectors) assert.ok(await inView(game.locator(selector).first()), selector);
      assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
    };
    await page.evaluate(() => (Storage.prototype.setItem = () => decodeURI("%")));
    await click(game, "a1-b1");
    await expectInView(".surface", ".notice .message-text");
    await button(game, "Settings").click();
    await expectInView("button.settings", ".size");
    const before = await box(game, ".size");
    await game.getByLabel("4×4").check();
    assert.deepEqual(await box(game, ".size"), before);
    await expectInView(".apply");
    await button(game, "Start it now").click();
    await expectInView(".question");
    await button(game, "Keep playing").click();
    await button(game, "Settings").click();
    await advance(game);
    await button(game, "Review").click();
    await expectInView(".timeline", ".steps", ".apply");
  });
}

test("a hint leaves the tally in view, and coordinates show while a text names a place", async (t) => {
  const { game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  const coordinates = () => game.locator("[part=coordinate]").count();
  assert.equal(await coordinates(), 0);
  await game.evaluate((element) => element.hint());
  assert.ok(await inView(game.locator(".tally")));
  assert.ok(await button(game, "Dismiss the hint").isVisible());
  assert.equal(await coordinates(), 6);
  await advance(game);
  assert.equal(await coordinates(), 0);
  await button(game, "Review").click();
  assert.equal(await coordinates(), 6);
});

test("a hint's button and Escape each dismiss it", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe></tic-tac-toe>`);
  for (const dismiss of [() => button(game, "Dismiss the hint").click(), () => page.keyboard.press("Escape")]) {
    await button(game, "Hint").click();
    await game.locator("[data-suggested]").waitFor();
    await dismiss();
    assert.equal(await game.locator(".hint:visible, [data-suggested], [part=coordinate]").count(), 0);
  }
});

test("the scoreboard's text grows with the rest", async (t) => {
  const body = `<tic-tac-toe></tic-tac-toe><tic-tac-toe style="font-size: 200%"></tic-tac-toe>`;
  const { page } = await open(t, body, { viewport: { width: 320, height: 568 } });
  assert.deepEqual(
    await page.locator(".status").evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).fontSize)),
    ["15px", "30px"],
  );
});

test("only a crowded page leaves boards off screen undrawn, and they still play", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  const visibility = () => game.locator(".game").evaluate((card) => getComputedStyle(card).contentVisibility);
  assert.equal(await visibility(), "visible");
  await game.evaluate((element) =>
    Promise.all(Array.from({ length: 200 }, () => document.body.appendChild(element.cloneNode()).ready)),
  );
  assert.equal(await visibility(), "auto");
  assert.deepEqual((await click(page.locator("tic-tac-toe").last(), "b2")).moves, ["b2"]);
});

test("it inherits the font, and follows the page's colour scheme rather than the device's", async (t) => {
  const body = `<tic-tac-toe style="font-family: monospace"></tic-tac-toe><div style="color-scheme: dark"><tic-tac-toe></tic-tac-toe></div>`;
  const { page, game } = await open(t, body, { colorScheme: "dark" });
  assert.equal(await game.locator(".new").evaluate((node) => getComputedStyle(node).fontFamily), "monospace");
  const backgrounds = await page
    .locator(".game")
    .evaluateAll((cards) => cards.map((card) => getComputedStyle(card).backgroundColor));
  assert.deepEqual(backgrounds, ["rgb(255, 255, 255)", "rgb(25, 29, 34)"]);
});
