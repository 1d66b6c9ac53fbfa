// The editor that sets up any position, in Study and in the builder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, newPage, state } from "../support/chromium.mjs";
import { lastLine, preview } from "./builder.mjs";
import { assertAccessible, site, visit } from "./site.mjs";
import { edit, shown } from "./study.mjs";

async function openEditor(t, fragment, options) {
  const page = await visit(t, `study.html#${fragment}`, options);
  await button(page, "Edit the position").click();
  return page;
}

async function analyse(page) {
  await button(page, "Analyse it").click();
  return shown(page, {});
}

test("clicks draw and clear lines, close boxes and set their owners, and Undo takes them back", async (t) => {
  const page = await openEditor(t, "size=2&position=c2-c3", { viewport: { width: 320, height: 568 } });
  await edit(page, "a1 a1 b3-c3 b3-c3 b1");
  await button(page, "Undo").click();
  await page.getByRole("radio", { name: "Player 1 to move" }).check();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);
  const { setup, moves, scores } = await analyse(page);
  assert.deepEqual(setup.split(" ").sort(), "a1-a2 a1-b1 a1=second a2-b2 b1-b2 c2-c3 turn=first".split(" "));
  assert.deepEqual([moves, scores], [[], { first: 0, second: 1 }]);

  await page.goBack();
  await shown(page, { setup: null, moves: ["c2-c3"] });
});

test("a box that is opened again loses its owner", async (t) => {
  const page = await openEditor(t, "size=2");
  await edit(page, "a1 a1-b1");
  assert.doesNotMatch((await analyse(page)).setup, /a1=/);
});

for (const [start, lines] of Object.entries({
  Swedish: "a1-a2 a1-b1 a2-a3 a3-b3 b1-c1 b3-c3 c1-c2 c2-c3",
  Icelandic: "a1-a2 a2-a3 a3-b3 b3-c3",
})) {
  test(`the ${start} start is one click`, async (t) => {
    const page = await openEditor(t, "size=2&position=b1-b2");
    await button(page, start).click();
    assert.equal(
      Object.keys((await analyse(page)).owners)
        .sort()
        .join(" "),
      lines,
    );
  });
}

test("the keyboard sets up a position from one tab stop, and the marks say who moves", async (t) => {
  const page = await openEditor(t, "game=tic-tac-toe");
  await page.locator("#editor [role=toolbar] [tabindex='0']").focus();
  for (const key of "Enter ArrowRight Space ArrowDown Enter Enter".split(" ")) await page.keyboard.press(key);
  assert.equal((await analyse(page)).setup, "a1=x b1=x b2=o turn=o");
});

test("an impossible position says why, and stays in the editor to be put right", async (t) => {
  const page = await openEditor(t, "game=tic-tac-toe");
  await edit(page, "a1 b1 c1 a3 a3 b3 b3 c3 c3");
  await page.locator("#position-problem", { hasText: /row/ }).waitFor();
  assert.equal(await page.locator("#play[href], #exercise[href]").count(), 0);
  await button(page, "Analyse it").click();
  await edit(page, "c3 c1");
  assert.match((await analyse(page)).setup, /^a1=x b1=x c1=o a3=o b3=o turn/);
});

test("another size keeps what fits, and a reload keeps the position", async (t) => {
  const page = await openEditor(t, "size=3");
  await edit(page, "a1-b1 c4-d4");
  await page.getByLabel("Size").selectOption("2x2");
  await page.waitForURL(/size=2/);
  await page.reload();
  await shown(page, { size: { columns: 2, rows: 2 }, setup: "a1-b1 turn=first" });
});

test("in the builder, the code follows the editor, and the moves that it replaced can be brought back", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1+b2");
  await button(page, "Edit the board").click();
  await edit(page, "b1");
  assert.equal(await lastLine(page), `<tic-tac-toe setup="a1=x b1=x b2=o turn=o"></tic-tac-toe>`);
  await button(page, "Undo clear").click();
  assert.equal(await lastLine(page), `<tic-tac-toe position="a1 b2"></tic-tac-toe>`);
});

test("in the builder, a drawing becomes one line of code with its own size", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}/builder.html?readonly`);
  await page.getByLabel("Set-up").fill("  +--+  +\n  |\n  +  +  +\n\n  +  +  +");
  assert.match(await lastLine(page), /^<dots-and-boxes(?=.* size="2")(?=.* setup="a1-b1 a1-a2 turn=first")/);
  assert.deepEqual((await state(preview(page))).size, { columns: 2, rows: 2 });
});
