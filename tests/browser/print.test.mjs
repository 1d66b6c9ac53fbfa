// A page on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../support/chromium.mjs";
import { FORK } from "../support/games.mjs";
import { tour, tourMore } from "../support/states.mjs";

test("a page that is printed in the middle of an animation shows its end", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe position="a1 b1 b2 c1" readonly></tic-tac-toe>`);
  const animations = () => game.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length);
  await game.evaluate(async (element) => {
    await element.play("c3");
    for (const animation of element.shadowRoot.getAnimations()) animation.pause();
  });
  assert.ok((await animations()) > 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await animations(), 0);
  assert.equal(await game.locator(".strike").evaluate((node) => getComputedStyle(node).opacity), "1");
});

for (const walk of [tour, tourMore]) {
  test(`paper has the whole board, dark on white, and no controls in any state of ${walk.name}`, async (t) => {
    const body = `<dots-and-boxes size="2" seed="1" delay="0" style="color-scheme: dark; height: 400px"></dots-and-boxes>`;
    const { page, game } = await open(t, body, { reducedMotion: "reduce" });
    await walk(page, game, async (name) => {
      await page.emulateMedia({ media: "print" });
      assert.equal(await game.locator(":is(button:not([data-move]), input, progress):visible").count(), 0, name);
      const card = await game.locator(".game").evaluate((node) => {
        const { backgroundColor, color } = getComputedStyle(node);
        return { backgroundColor, color, isCut: node.scrollHeight > node.clientHeight };
      });
      assert.deepEqual(card, { backgroundColor: "rgb(255, 255, 255)", color: "rgb(29, 35, 43)", isCut: false }, name);
      await page.emulateMedia({ media: "screen" });
    });
  });
}

test("an exercise prints its goal and its marks", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe ${FORK} marks="a2 c1=A"></tic-tac-toe>`);
  await page.emulateMedia({ media: "print" });
  assert.equal(await game.locator("[part~=goal]").innerText(), "Win from here.");
  const inks = await game
    .locator(".marker:visible")
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).printColorAdjust));
  assert.deepEqual(inks, ["exact", "exact"]);
});
