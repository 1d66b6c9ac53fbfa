// Size, stability and the page's own styles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, settled } from "../support/chromium.mjs";
import { advance, tour } from "../support/states.mjs";

/** What sticks out of the card, or has text that is cut short. */
function overflowing(element) {
  const card = element.shadowRoot.querySelector(".game").getBoundingClientRect();
  const faulty = [...element.shadowRoot.querySelectorAll(".game *:not(.surface *)")].filter((node) => {
    const { left, right, width } = node.getBoundingClientRect();
    const isText = node.children.length === 0 && node.textContent;
    return (
      width > 0 &&
      (left < card.left ||
        right > card.right ||
        (isText && node.scrollWidth > node.clientWidth + 1 && node.clientWidth > 0))
    );
  });
  return [
    ...faulty.map((node) => node.className),
    ...(document.documentElement.scrollWidth > innerWidth ? ["page"] : []),
  ];
}

for (const tag of [`dots-and-boxes size="7x6"`, `tic-tac-toe size="5"`]) {
  const game = `<${tag} seed="1" delay="0"></${tag.split(" ")[0]}>`;

  // At 200% zoom a window of 640 px is 320 CSS px wide. Doubling the text alone is the other way to zoom.
  for (const [width, style] of [
    [320, ""],
    [640, "font-size: 200%"],
  ]) {
    test(`${tag} fits ${width} px in every state ${style}`, async (t) => {
      const { page, game: shown } = await open(t, `<div style="${style}">${game}</div>`, {
        viewport: { width, height: 900 },
        reducedMotion: "reduce",
      });
      await tour(page, shown, async (name) => assert.deepEqual(await shown.evaluate(overflowing), [], name));
    });
  }

  test(`${tag} does not shift while it is played`, async (t) => {
    const { game: shown } = await open(t, game, { viewport: { width: 320, height: 900 }, reducedMotion: "reduce" });
    const boxes = () =>
      shown.evaluate((element) => {
        const fixed = element.shadowRoot.querySelectorAll(
          ".game, .board, .status, .token, .deck > .actions > *, .tabs > *",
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
    ["--pg-board-size: 100vw; width: 700px; clear: both", 700],
  ];
  const { page } = await open(t, cases.map(([style]) => `<div style="${style}">${game}</div>`).join(""));
  assert.deepEqual(
    await page.locator(".game").evaluateAll((cards) => cards.map((card) => card.offsetWidth)),
    cases.map(([, width]) => width),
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
