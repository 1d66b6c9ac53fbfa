import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { GAMES, click, heard, newPage, ready, server } from "../support/chromium.mjs";
import { html } from "../support/server.mjs";
import { assertAccessible, site, visit } from "./site.mjs";

const PAGES = readdirSync(site.folder, { recursive: true }).filter((file) => /^(?!dist).*\.html$/.test(file));
const PHONE = { width: 320, height: 568 };
const LAPTOP = { width: 1280, height: 720 };

/** A worker's script is a blob, which comes from no host. */
const isOwn = (url) => url.startsWith(`${site.url}/`) || url.startsWith("blob:");

async function assertPlayableOnScreen(page, tag, move) {
  const game = page.locator(tag).first();
  const { y, height } = await game.locator("[part~=board]").boundingBox();
  assert.ok(y + height <= page.viewportSize().height, `${tag} ends at ${y + height}`);
  assert.equal((await click(game, move)).moves.length, 2);
}

test("every address of an earlier release still has a page", () => {
  const released = "index builder friend learn-dots-and-boxes learn-tic-tac-toe play puzzles review worksheet";
  for (const name of released.split(" ")) assert.ok(PAGES.includes(`${name}.html`), name);
});

for (const file of PAGES) {
  test(`${file} loads from the site alone, with no fault and no broken link`, async (t) => {
    const page = await newPage(t);
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    page.on("response", (response) => response.ok() || faults.push(response.url()));
    await page.goto(`${site.url}/${file}`);
    await ready(page);
    assert.deepEqual([...faults, ...(await heard(page, "gameerror"))], []);

    for (const href of new Set(await page.locator("a").evaluateAll((links) => links.map((link) => link.href)))) {
      const { hash } = new URL(href);
      assert.ok(href.startsWith(`${site.url}/`), href);
      const response = await fetch(href);
      assert.ok(response.ok, href);
      if (hash) assert.ok((await response.text()).includes(`id="${hash.slice(1)}"`), href);
    }
  });

  for (const [colorScheme, viewport] of Object.entries({ light: PHONE, dark: LAPTOP })) {
    test(`${file} fits ${viewport.width} px and passes axe in the ${colorScheme} scheme`, async (t) => {
      const page = await visit(t, file, { colorScheme, viewport });
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      await assertAccessible(page);
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, "with 200% text");
    });
  }
}

test("both games are playable on a laptop's first screen", async (t) => {
  const page = await visit(t, "", { viewport: LAPTOP });
  await assertPlayableOnScreen(page, "dots-and-boxes", "a1-b1");
  await assertPlayableOnScreen(page, "tic-tac-toe", "b2");
});

test("on a phone's first screen, a switch shows either game", async (t) => {
  const page = await visit(t, "", { viewport: PHONE });
  await assertPlayableOnScreen(page, "dots-and-boxes", "a1-b1");
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  await assertPlayableOnScreen(page, "tic-tac-toe", "b2");
});

test("on a phone, the address says which game is on show", async (t) => {
  const page = await visit(t, "#tic-tac-toe", { viewport: PHONE });
  await assertPlayableOnScreen(page, "tic-tac-toe", "b2");
  await page.goto(`${site.url}/#dots-and-boxes`);
  await page.locator("#dots-and-boxes").waitFor();
  assert.equal(await page.locator("#tic-tac-toe").isVisible(), false);
});

test("the home page's example works when pasted into an empty page", async (t) => {
  const page = await visit(t, "");
  await page.goto(server.add(html(await page.locator("#example").textContent(), { head: "" })));
  await ready(page);
  const strategies = await page.locator(GAMES).evaluateAll((games) => games.map((game) => game.state.strategy));
  assert.deepEqual(strategies, ["crafty", "unbeatable"]);
});

test("the home page has a picture for each kind of visitor, which leads to their page", async (t) => {
  const page = await visit(t, "");
  for (const [index, file] of ["builder.html", "study.html", "teach.html"].entries()) {
    const picture = page.locator("#uses img").nth(index);
    const shapes = await picture.evaluate(async (image) => {
      await image.decode();
      return [image.naturalWidth / image.naturalHeight, image.getAttribute("width") / image.getAttribute("height")];
    });
    assert.equal(...shapes);
    // The link lies over the picture.
    await picture.click({ force: true });
    await page.waitForURL(`${site.url}/${file}*`);
    await page.goto(`${site.url}/`);
  }
});

test("the navigation is one line on a phone", async (t) => {
  const page = await visit(t, "", { viewport: PHONE });
  const tops = await page.locator(".masthead nav a").evaluateAll((links) => links.map((link) => link.offsetTop));
  assert.deepEqual([tops.length, new Set(tops).size], [6, 1]);
});
