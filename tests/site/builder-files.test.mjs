// What the builder hands over that needs no script or no network: the snippet's picture, pictures, and one file.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { GAMES, button, click, newPage, ready, server, state } from "../support/chromium.mjs";
import { holdScripts } from "../support/first-paint.mjs";
import { html } from "../support/server.mjs";
import { choose, code, preview, refusal } from "./builder.mjs";
import { downloadBy, site, visit } from "./site.mjs";

const MARKUP = `</title></script><img src=x> & "é"`;
const EXERCISE = "game=tic-tac-toe&position=a1+b1+b2+c3&goal=win";

const DESIGNS = [
  "size=4",
  EXERCISE,
  `${EXERCISE}&lang=ja&theme=toybox`,
  "size=4x2&position=a1-b1&readonly&coordinates",
  "size=2x4&controls=none",
  "puzzle=easy&seed=1",
];

test("a snippet takes the same room before its script as after, also beside pencil-games.css", async (t) => {
  const builder = await newPage(t, { viewport: { width: 700, height: 400 } });
  const snippets = [];
  for (const query of DESIGNS) {
    await builder.goto(`${site.url}/builder.html?${query}`);
    snippets.push(`<div class="holder">${await code(builder)}</div>`);
  }
  const styles = `<link rel="stylesheet" href="/dist/pencil-games.css">`;
  for (const [width, head] of [
    [320, ""],
    [900, ""],
    [900, styles],
  ]) {
    const page = await newPage(t, { viewport: { width, height: 700 } });
    const heights = () => page.locator(".holder").evaluateAll((all) => all.map((holder) => holder.offsetHeight));
    const release = await holdScripts(page);
    await page.goto(server.add(html(snippets.join(""), { head })), { waitUntil: "commit" });
    await page.waitForFunction(
      () => document.readyState !== "loading" && [...document.querySelectorAll("link")].every((link) => link.sheet),
    );
    const before = await heights();
    release();
    await ready(page);
    const jumps = (await heights()).map((height, index) => [DESIGNS[index], height - before[index]]);
    assert.deepEqual(
      jumps.filter(([, pixels]) => Math.abs(pixels) > 6),
      [],
      `at ${width} px ${head}`,
    );
    assert.equal(await page.locator(".holder > * > svg:visible").count(), 0);
  }
});

test("with scripts off, a snippet shows its position under its title", async (t) => {
  const snippet = await code(await visit(t, `builder.html?${EXERCISE}&${new URLSearchParams({ label: MARKUP })}`));
  const page = await newPage(t, { javaScriptEnabled: false });
  await page.goto(server.add(html(snippet, { head: "" })));
  const picture = page.getByRole("img", { name: MARKUP });
  assert.ok((await picture.boundingBox()).width > 300);
  assert.match(await picture.locator("desc").textContent(), /X: a1, b2/);
  assert.equal(await page.locator("img").count(), 0);
});

test("the picture downloads as SVG and as PNG, in the chosen colours", async (t) => {
  const { toSVG } = await import(pathToFileURL(join(site.folder, "dist/engine.js")));
  const page = await visit(t, "builder.html?size=4x2&position=a1-b1&marks=b1=A&readonly&coordinates&label=Fig.+1");
  await choose(page, { "Colours of the picture": "Dark" });
  const svg = await downloadBy(page, "Download picture as SVG");
  const options = { size: "4x2", position: "a1-b1", marks: "b1=A", coordinates: true, label: "Fig. 1", theme: "dark" };
  assert.deepEqual([svg.name, String(svg.bytes)], ["Fig-1-dots-and-boxes.svg", await toSVG("dots-and-boxes", options)]);

  const png = await downloadBy(page, "Download picture as PNG");
  const { width, height, pixel } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return {
        width: image.width,
        height: image.height,
        pixel: [...context.getImageData(image.width / 2, image.height - 5, 1, 1).data],
      };
    },
    [...png.bytes],
  );
  assert.deepEqual([png.name, width, height < width], ["Fig-1-dots-and-boxes.png", 1440, true]);
  assert.ok(pixel[0] < 80 && pixel[3] === 255, `the ground is ${pixel}`);
});

test("the picture of a series is the puzzle in the preview, and a design with a fault has no files", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&puzzle=easy&seed=1");
  await preview(page).getByRole("button", { name: "Give up" }).waitFor();
  const picture = String((await downloadBy(page, "Download picture as SVG")).bytes);
  for (const move of (await state(preview(page))).moves) assert.match(picture, new RegExp(`<desc.*${move}`));

  await page.goto(`${site.url}/builder.html?size=9`);
  await refusal(page);
  for (const name of ["Download as one file", "Download picture as PNG"])
    assert.ok(await button(page, name).isDisabled());
});

test("the one file plays from disk with no request, in its theme and language, and saves", async (t) => {
  const design = new URLSearchParams({
    game: "tic-tac-toe",
    opponent: "human",
    theme: "arcade",
    lang: "de",
    label: MARKUP,
  });
  const builder = await visit(t, `builder.html?${design}`);
  const { name, bytes } = await downloadBy(builder, "Download as one file");
  writeFileSync(join(site.folder, name), bytes);

  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(site.folder, name)).href);
  const game = page.locator(GAMES);
  await ready(page);
  assert.deepEqual(
    [await page.title(), await page.locator("h1").textContent(), requests],
    [MARKUP, MARKUP, [page.url()]],
  );
  const look = (board) =>
    board
      .locator("[part~=game]")
      .evaluate((card) => [
        getComputedStyle(card).backgroundColor,
        card.querySelector("[data-action=undo]").textContent,
      ]);
  assert.deepEqual(await look(game), await look(preview(builder)));
  await click(game, "b2 a1");
  await page.reload();
  await ready(page);
  assert.deepEqual((await state(game)).moves, ["b2", "a1"]);
});
