// The site in the oldest supported browsers, simulated by taking features away from Chromium.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { GAMES, heard, newPage } from "../support/chromium.mjs";
import { BELOW_FLOOR, makeOld } from "../support/old-browser.mjs";
import { site, visit } from "./site.mjs";

const PAGES = readdirSync(site.folder).filter((file) => file.endsWith(".html"));

/** Runs in the page. */
function colors() {
  return [...document.querySelectorAll("body, .masthead a, footer p")].map((node) => {
    const { color, backgroundColor } = getComputedStyle(node);
    return { color, backgroundColor };
  });
}

test("at the floor, every page starts without an error", async (t) => {
  const page = await newPage(t);
  await makeOld(page);
  assert.ok(PAGES.includes("index.html"));
  for (const path of PAGES) {
    await page.goto(`${site.url}/${path}`);
    await page.evaluate(() => document.querySelector("dots-and-boxes, tic-tac-toe")?.ready.then(() => undefined));
    assert.deepEqual(await heard(page, "gameerror"), [], path);
  }
});

test("below the floor, no page has an uncaught error, and a page with a board says that the browser is too old", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(BELOW_FLOOR["Safari 15"]);
  const told = [];
  for (const path of PAGES) {
    await page.goto(`${site.url}/${path}`);
    if ((await page.locator(GAMES).filter({ visible: true }).count()) === 0) continue;
    await page.getByText("too old").filter({ visible: true }).first().waitFor();
    told.push(path);
  }
  assert.ok(told.includes("index.html"));
});

for (const colorScheme of ["light", "dark"]) {
  test(`without light-dark(), the site has its ${colorScheme} colours`, async (t) => {
    const page = await visit(t, "", { colorScheme });
    const expected = await page.evaluate(colors);
    await makeOld(page);
    await page.reload();
    assert.deepEqual(await page.evaluate(colors), expected);
  });
}
