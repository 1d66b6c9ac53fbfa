import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, click, heard, newPage, ready, server, state } from "../support/chromium.mjs";
import { html } from "../support/server.mjs";
import { choose, code, composer, lastLine, preview, receive, refusal, withoutPicture } from "./builder.mjs";
import { site, visit } from "./site.mjs";

const MARKUP = `"><img src=x> &amp; <b>`;

function background(game) {
  return game.locator("[part~=game]").evaluate((card) => getComputedStyle(card).backgroundColor);
}

test("the default snippet is a script and a tag with its own save, and Copy copies it", async (t) => {
  const page = await visit(t, "builder.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(
    withoutPicture(await page.evaluate(() => navigator.clipboard.readText())).replace(/(?<=storage-key=")\w+/, "KEY"),
    `<script src="${site.url}/dist/dots-and-boxes.js" defer></script>\n<dots-and-boxes storage-key="KEY"></dots-and-boxes>`,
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
    await page.getByLabel("Title").fill(MARKUP);
    await page.getByLabel("Pause in ms").fill("0");
    await page.getByLabel("Seed").fill("7");
    await button(preview(page), "تراجع").waitFor();

    const { page: other, game } = await receive(t, format, await code(page, format));
    await button(game, "تراجع").waitFor();
    const { size, strategy, moves } = await state(game);
    assert.deepEqual([size, strategy, moves], [{ columns: 4, rows: 3 }, "crafty", ["a1-b1", "c2-c3"]]);
    assert.deepEqual(await click(game, "d1-e1"), await click(preview(page), "d1-e1"));
    assert.equal(await game.getAttribute("label"), MARKUP);
    assert.equal(await game.evaluate((element) => getComputedStyle(element).direction), "rtl");
    assert.equal(await game.locator("[data-action=hint]").count(), 0);
    assert.equal(await game.locator("[part~=coordinate]").count(), 9);
    assert.equal(await background(game), await background(preview(page)));
    for (const each of [page, other]) assert.equal(await each.locator("img[src=x]").count(), 0);
  });
}

test("the iframe shows the whole of its board, with no scrolling", async (t) => {
  const page = await newPage(t);
  const frames = [];
  for (const query of ["", "readonly&position=a1-b1", "readonly&controls=review&position=a1-b1", "controls=none"]) {
    await page.goto(`${site.url}/builder.html?${query}`);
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
  await click(await composer(page, 0), "b2 a1 c3");
  await choose(page, { Theme: "Toybox" });
  await choose(page, { Theme: "Default" });
  await button(await composer(page, 3), "Undo").click();
  assert.equal(await lastLine(page), `<tic-tac-toe position="b2 a1"></tic-tac-toe>`);

  await button(page, "Try the result").click();
  await ready(page);
  const { moves, turn } = await state(preview(page));
  assert.deepEqual([moves, turn], [["b2", "a1"], "human"]);
  await button(page, "Clear").click();
  assert.equal(await lastLine(page), "<tic-tac-toe></tic-tac-toe>");
  await button(page, "Clear").click();
  await button(page, "Undo clear").click();
  assert.equal(await lastLine(page), `<tic-tac-toe position="b2 a1"></tic-tac-toe>`);
});

test("each game keeps its own size and position while the other is on show", async (t) => {
  const page = await visit(t, "builder.html?size=6x2&position=f1-g1");
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  await page.getByLabel("Starting position").fill("b2");
  await page.getByRole("radio", { name: "Dots and boxes" }).check();
  assert.equal(await lastLine(page), `<dots-and-boxes size="6x2" position="f1-g1"></dots-and-boxes>`);
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  assert.equal(await lastLine(page), `<tic-tac-toe position="b2"></tic-tac-toe>`);
});

test("a typed position with a fault cannot be played over", async (t) => {
  const page = await visit(t, "builder.html?position=a1-b1+a1-c3+b2-c2");
  await button(page, "Play out a position").click();
  await page.getByText("Put the position right").waitFor();
  assert.equal(await page.locator("[data-move]:visible").count(), 0);
  await page.getByLabel("Starting position").fill("a1-b1 b2-c2");
  await click(await composer(page, 2), "c3-c4");
  assert.equal(await page.getByLabel("Starting position").inputValue(), "a1-b1 b2-c2 c3-c4");
});

for (const [query, problem] of [
  ["delay=soon", /delay="soon"/],
  ["seed=x", /seed="x"/],
  ["size=9", /size="9"/],
  ["storage=cloud", /storage="cloud"/],
  ["position=a1-c3", /a1-c3/],
  ["game=tic-tac-toe&position=a1+a2+b1+b2+c1", /finished/],
]) {
  test(`?${query} is explained, and nothing is handed over`, async (t) => {
    assert.match(await refusal(await visit(t, `builder.html?${query}`)), problem);
  });
}

test("a diagram may be finished, and has a replay only when one is asked for", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1+a2+b1+b2+c1");
  await page.getByRole("radio", { name: "Diagram" }).check();
  assert.equal(await lastLine(page), `<tic-tac-toe position="a1 a2 b1 b2 c1" readonly></tic-tac-toe>`);
  await page.getByRole("checkbox", { name: "Replay" }).check();
  assert.match(await lastLine(page), /readonly controls="review"/);
});

for (const format of ["Snippet", "Iframe", "Link"]) {
  test(`a visitor can start again from the ${format.toLowerCase()} of a board without New game`, async (t) => {
    const page = await visit(t, "builder.html?game=tic-tac-toe&opponent=human");
    await page.getByRole("checkbox", { name: "New game" }).uncheck();
    await page.getByText("the board saves nothing").waitFor();
    const { page: other, game } = await receive(t, format, await code(page, format));
    await click(game, "a1 a2 b1 b2 c1");
    await other.reload();
    assert.deepEqual((await game.evaluate((element) => element.ready)).moves, []);
  });

  test(`each ${format.toLowerCase()} that is built keeps a match of its own`, async (t) => {
    const page = await visit(t, "builder.html?game=tic-tac-toe&opponent=human&position=b2&label=Practice");
    const practice = await code(page, format);
    await page.getByLabel("Title").fill("Test");
    const { page: pupil, game } = await receive(t, format, practice);
    await click(game, "a1");
    const moves = async (text) => (await state((await receive(t, format, text, pupil)).game)).moves;
    assert.deepEqual([await moves(await code(page, format)), await moves(practice)], [["b2"], ["b2", "a1"]]);
  });
}

test("options that have no effect stay out of the code", async (t) => {
  const page = await visit(t, "builder.html?strategy=expert&first=computer&controls=new+undo+review");
  await choose(page, { Opponent: "Two players" });
  assert.equal(await lastLine(page), `<dots-and-boxes opponent="human" controls="new undo review"></dots-and-boxes>`);
  await page.getByRole("radio", { name: "Diagram" }).check();
  assert.equal(await lastLine(page), `<dots-and-boxes readonly></dots-and-boxes>`);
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

test("a design survives a reload", async (t) => {
  const page = await visit(t, "builder.html?size=6x2&theme=notebook&controls=none&coordinates");
  await choose(page, { "Who moves first": "Take turns" });
  const expected = `<dots-and-boxes size="6x2" first="alternate" coordinates controls="none" storage="none" class="theme-notebook"></dots-and-boxes>`;
  await page.reload();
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
  assert.match(await lastLine(page), /position="a1-b1"/);
  assert.equal(await page.locator("#problems").textContent(), "");
});

for (const file of ["builder.html", "play.html"]) {
  test(`${file} reads only known names from its address, and only as text`, async (t) => {
    const names = ["theme", "lang", "size", "position", "label", "onclick", "style"];
    const page = await visit(t, `${file}?${new URLSearchParams(names.map((name) => [name, MARKUP]))}`);
    const attributes = await page.locator("dots-and-boxes").evaluate((game) => game.getAttributeNames());
    assert.deepEqual(
      attributes.filter((name) => name !== "storage"),
      ["size", "position", "label"],
    );
    await page.locator("#problems", { hasText: "<img" }).waitFor();
    assert.equal(await page.locator("img[src=x]").count(), 0);
  });
}
