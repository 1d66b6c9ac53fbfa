import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, click, heard, newPage, ready, server, state } from "../support/chromium.mjs";
import { html } from "../support/server.mjs";
import { site, visit } from "./site.mjs";

const MARKUP = `"><img src=x> &amp; <b>`;

async function choose(page, choices) {
  for (const [name, label] of Object.entries(choices))
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
}

async function code(page, format = "Snippet") {
  await page.getByRole("radio", { name: format }).check();
  return page.locator("#code").textContent();
}

async function lastLine(page) {
  return (await code(page)).split("\n").at(-1);
}

/** Uses the builder's output as its recipient would: on another origin, with nothing else on the page. */
async function receive(t, format, text) {
  const page = await newPage(t);
  await page.goto(format === "Link" ? text : server.add(html(text, { head: "" })));
  const game = (format === "Iframe" ? page.frameLocator("iframe") : page).locator(GAMES);
  await game.evaluate((element) => element.ready);
  return { page, game };
}

function background(game) {
  return game.locator("[part~=game]").evaluate((card) => getComputedStyle(card).backgroundColor);
}

test("the default snippet is a script and a bare tag, and Copy copies it", async (t) => {
  const page = await visit(t, "builder.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<script src="${site.origin}/dist/dots-and-boxes.js" defer></script>\n<dots-and-boxes></dots-and-boxes>`,
  );
});

test("without a clipboard, Copy selects the code", async (t) => {
  const page = await visit(t, "builder.html");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Copy").click();
  await page.getByText("selected for you to copy").waitFor();
  assert.equal(await page.evaluate(() => String(getSelection())), await page.locator("#code").textContent());
});

for (const format of ["Snippet", "Iframe", "Link"]) {
  test(`the ${format.toLowerCase()} gives its recipient the board in the preview`, async (t) => {
    const page = await visit(t, "builder.html");
    await choose(page, { Size: "4 × 3", Strategy: "Crafty", Theme: "Arcade", Language: "العربية" });
    await page.getByLabel("Starting position").fill("a1-b1\n c2-c3");
    await page.getByRole("checkbox", { name: "Coordinates" }).check();
    await page.getByRole("checkbox", { name: "Hint" }).uncheck();
    await page.getByText("More options").click();
    await page.getByLabel("Accessible name").fill(MARKUP);
    await page.getByLabel("Pause in ms").fill("0");
    await page.getByLabel("Seed").fill("7");
    const preview = page.locator(GAMES);
    await button(preview, "تراجع").waitFor();

    const { page: other, game } = await receive(t, format, await code(page, format));
    await button(game, "تراجع").waitFor();
    const { size, strategy, moves } = await state(game);
    assert.deepEqual([size, strategy, moves], [{ columns: 4, rows: 3 }, "crafty", ["a1-b1", "c2-c3"]]);
    assert.deepEqual(await click(game, "d1-e1"), await click(preview, "d1-e1"));
    assert.equal(await game.getAttribute("label"), MARKUP);
    assert.equal(await game.evaluate((element) => getComputedStyle(element).direction), "rtl");
    assert.equal(await game.locator("[data-action=hint]").count(), 0);
    assert.equal(await game.locator("[part~=coordinate]").count(), 9);
    assert.equal((await background(game)) === (await background(preview)), format !== "Iframe");
    for (const each of [page, other]) assert.equal(await each.locator("img[src=x]").count(), 0);
  });
}

test("the iframe is tall enough for its board", async (t) => {
  const page = await visit(t, "builder.html");
  const frames = [await code(page, "Iframe")];
  for (const name of ["Diagram only", "Review"]) {
    await page.getByRole("checkbox", { name }).click();
    await page.getByLabel("Starting position").fill("a1-b1");
    frames.push(await code(page, "Iframe"));
  }
  await page.goto(server.add(html(frames.join(""), { head: "" })));
  for (const index of frames.keys()) {
    const card = page.locator("iframe").nth(index).contentFrame().locator("[part~=game]");
    assert.ok(await card.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight), frames[index]);
  }
});

test("a position that is played out goes into the code, and undo and Clear take it out", async (t) => {
  const page = await visit(t, "builder.html");
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  await button(page, "Play out a position").click();
  await ready(page);
  await click(page.locator(GAMES), "b2 a1 c3");
  await button(page.locator(GAMES), "Undo").click();
  assert.equal(await lastLine(page), `<tic-tac-toe position="b2 a1"></tic-tac-toe>`);

  await button(page, "Play out a position").click();
  await ready(page);
  const { moves, turn } = await state(page.locator(GAMES));
  assert.deepEqual([moves, turn], [["b2", "a1"], "human"]);
  await button(page, "Clear").click();
  assert.equal(await lastLine(page), "<tic-tac-toe></tic-tac-toe>");
});

test("options that have no effect stay out of the code", async (t) => {
  const page = await visit(t, "builder.html?strategy=expert&first=computer&controls=undo+review");
  await choose(page, { Opponent: "Two players" });
  assert.equal(await lastLine(page), `<dots-and-boxes opponent="human" controls="undo review"></dots-and-boxes>`);
  await page.getByRole("checkbox", { name: "Diagram only" }).check();
  assert.equal(await lastLine(page), `<dots-and-boxes readonly controls="review"></dots-and-boxes>`);
});

test("every size and strategy on offer is one that the element takes", async (t) => {
  const page = await visit(t, "builder.html");
  for (const game of ["Dots and boxes", "Tic-tac-toe"]) {
    await page.getByRole("radio", { name: game }).check();
    for (const name of ["Size", "Strategy"]) {
      for (const label of await page.locator(`#${name.toLowerCase()} option`).allTextContents()) {
        await choose(page, { [name]: label });
        await ready(page);
        const { size, strategy } = await state(page.locator(GAMES));
        assert.equal(name === "Size" ? `${size.columns} × ${size.rows}` : strategy, label.toLowerCase());
      }
    }
  }
});

test("a design survives a reload, and the trip through its link", async (t) => {
  const page = await visit(t, "builder.html?size=6x2&theme=notebook&controls=none&coordinates");
  await choose(page, { "Who moves first": "Take turns" });
  const expected = `<dots-and-boxes size="6x2" first="alternate" coordinates controls="none" class="theme-notebook"></dots-and-boxes>`;
  await page.reload();
  assert.equal(await lastLine(page), expected);
  await page.getByRole("link", { name: "Open on its own page" }).click();
  await page.waitForURL(/play\.html/);
  await page.getByRole("link", { name: "Change it in the builder" }).click();
  await page.waitForURL(/builder\.html/);
  assert.equal(await lastLine(page), expected);
});

test("the log lists each event with its detail", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&opponent=human");
  await click(page.locator(GAMES), "a1 a2 b1 b2 c1");
  const entries = await page.locator("#log p").allTextContents();
  assert.deepEqual(
    entries.map((entry) => entry.split(" ")[0]),
    (await heard(page)).map(({ type }) => type),
  );
  assert.match(entries.at(-2), /^gamemove .*move: "c1"/);
  assert.match(entries.at(-1), /^gameover .*winner: "first"/);
});

test("a bad position is explained until it is put right", async (t) => {
  const page = await visit(t, "builder.html");
  await page.getByLabel("Starting position").fill("a1-b1 a1-c3");
  await page.locator("#problems", { hasText: "a1-c3" }).waitFor();
  await page.getByLabel("Starting position").fill("a1-b1");
  await ready(page);
  assert.equal(await page.locator("#problems").textContent(), "");
});

for (const file of ["builder.html", "play.html"]) {
  test(`${file} reads only known names from its address, and only as text`, async (t) => {
    const names = ["game", "theme", "lang", "size", "position", "label", "onclick", "style"];
    const page = await visit(t, `${file}?${new URLSearchParams(names.map((name) => [name, MARKUP]))}`);
    const attributes = await page.locator("dots-and-boxes").evaluate((game) => game.getAttributeNames());
    assert.deepEqual(
      attributes.filter((name) => name !== "storage"),
      ["size", "position", "label"],
    );
    assert.match(await page.locator("#problems").textContent(), /<img/);
    assert.equal(await page.locator("img[src=x]").count(), 0);
  });
}
