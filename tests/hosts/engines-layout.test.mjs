// The card's fit rests on container queries, in which engines could differ.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findBrowser, installCommand } from "../../scripts/setup/browsers.mjs";
import { faults } from "../support/faults.mjs";
import { html, serve } from "../support/server.mjs";
import { GamePage } from "../support/webdriver-page.mjs";
import { launch } from "../support/webdriver.mjs";

const server = await serve();
after(() => server.close());

/** The styles of the parent and of the element, the card's size, and whether the controls are beside the board. */
const CASES = [
  ["", "width: 416px; height: 500px", [416, 500], false],
  ["", "width: 600px; height: 320px", [600, 320], true],
  ["container-type: size; width: 600px; height: 320px", "", [600], true],
  ["display: flex; width: 200px", "--pg-fit: none", [200], false],
  ["display: grid; grid-template-columns: auto 100%; width: 300px", "--pg-fit: none", [250], false],
  ["float: left", "--pg-fit: none", [416], false],
  ["display: flex; justify-content: center; width: 400px", "--pg-fit: none; --pg-board-size: 100%", [400], false],
  ["display: flex; justify-content: center; width: 400px", "height: 600px; --pg-board-size: 100%", [400, 600], false],
];

async function measure(game) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [card, board, deck] = [".game", ".surface", ".deck"].map((part) =>
    game.shadowRoot.querySelector(part).getBoundingClientRect(),
  );
  return { size: [card.width, card.height].map(Math.round), isBeside: deck.left > board.right };
}

for (const engine of ["firefox", "webkit"]) {
  const found = findBrowser(engine);
  const missing = `${engine} or its driver is missing. Install them with: ${installCommand(engine)}`;
  const skip = !found && process.env.CI !== "true" && missing;
  test(`the card fits its space in ${engine}`, { skip }, async (t) => {
    assert.ok(found, missing);
    const { driver, stop } = await launch(engine, found);
    t.after(stop);
    const page = new GamePage(driver);
    for (const [outer, own, size, isBeside] of CASES) {
      const body = `<div style="${outer}"><dots-and-boxes storage="none" delay="60000" style="${own}"></dots-and-boxes></div>`;
      await page.open(server.add(html(body)));
      await page.run((game) => game.hint());
      const seen = await page.run(measure);
      assert.deepEqual([seen.size.slice(0, size.length), seen.isBeside], [size, isBeside], body);
      assert.deepEqual(await page.run(faults), [], body);
      for (const control of ["button.settings", "[data-move]", "[value=human]", ".apply", ".cancel"]) {
        await page.run((game, selector) => game.shadowRoot.querySelector(selector).click(), control);
        assert.deepEqual(await page.run(faults), [], `${body} after ${control}`);
      }
    }
  });
}
