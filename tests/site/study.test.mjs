// The page that opens a pasted record, or a link to one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, newPage, open, state } from "../support/chromium.mjs";
import { assertAccessible, visit } from "./site.mjs";

async function play(t, tag, moves) {
  const { game } = await open(t, `<${tag} opponent="human" names="Zoë, Li"></${tag}>`);
  return click(game, moves);
}

async function paste(page, text) {
  await page.getByLabel("Record or link").fill(text);
  await button(page, "Review it").click();
}

async function reviewed(page, record) {
  await page.waitForFunction((text) => document.querySelector("#stage > *")?.state?.record === text, record);
  await page.getByRole("slider").waitFor();
  return state(page.locator("#stage > *"));
}

test("a record from a quoted mail opens in its review, and so does the link to it, opened or pasted", async (t) => {
  const { record, moves, names } = await play(t, "tic-tac-toe", "a1 a2 b1 b2 c1");
  const page = await visit(t, "review.html");
  await paste(page, `> ${record.replace(/(.{30,}?) /g, "$1\n> ")}`);
  const shown = await reviewed(page, record);
  assert.deepEqual([shown.moves, shown.names], [moves, names]);
  await assertAccessible(page);

  const link = await page.locator("#link").textContent();
  const other = await newPage(t);
  await other.goto(link);
  await reviewed(other, record);
  const third = await visit(t, "review.html");
  await paste(third, `Game #2: ${link}.`.replace(/.{70}/g, "> $&\n"));
  await reviewed(third, record);
});

test("an unfinished match is reviewed too, and a damaged record names its cause and replaces nothing", async (t) => {
  const [dots, other] = [await play(t, "dots-and-boxes", "a1-b1 c3-c4"), await play(t, "tic-tac-toe", "b2")];
  const page = await visit(t, "review.html");
  await paste(page, dots.record);
  await reviewed(page, dots.record);
  for (const [text, cause] of [
    [dots.record.slice(0, -12), /cut off/],
    [other.record.replace("b2", "b3"), /altered/],
    ["<img src=x>", /<img src=x>.*not a record/],
  ]) {
    await paste(page, text);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    await reviewed(page, dots.record);
  }
});
