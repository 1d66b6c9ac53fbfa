// Uses the builder as an author would, and its output as a recipient would.

import assert from "node:assert/strict";
import { GAMES, button, newPage, server } from "../support/chromium.mjs";
import { html } from "../support/server.mjs";

export async function choose(page, choices) {
  for (const [name, label] of Object.entries(choices))
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
}

export function preview(page) {
  return page.locator("#stage").locator(GAMES);
}

/** The board for playing out a position, once it holds this many moves. */
export async function composer(page, count) {
  await page.waitForFunction((n) => document.querySelector("#composer > *")?.state?.moves.length === n, count);
  return page.locator("#composer > *");
}

export async function code(page, format = "Snippet") {
  await page.getByRole("radio", { name: format }).check();
  return page.locator("#code:not(:empty)").textContent();
}

export const withoutPicture = (snippet) => snippet.replace(/\n {2}<svg .*<\/svg>\n/, "");

/** The snippet's tag, without its picture or the random name of its save. */
export async function lastLine(page) {
  const lines = withoutPicture(await code(page)).split("\n");
  return lines.at(-1).replace(/ storage-key="\w+"/, "");
}

/** Why the builder hands nothing over. It fails if anything can be copied or opened. */
export async function refusal(page) {
  const text = await page.locator("#refusal:visible").textContent();
  assert.ok(await button(page, "Copy").isDisabled());
  assert.deepEqual([await page.locator("#code").textContent(), await page.locator("#open[href]").count()], ["", 0]);
  return text;
}

/** On another origin, with nothing else on the page. Every page has one path, as the lessons of many sites do. */
export async function receive(t, format, text, page) {
  page ??= await newPage(t);
  await page.goto(format === "Link" ? text : server.add(html(text, { head: "" }), { path: "/lesson.html" }));
  const game = (format === "Iframe" ? page.frameLocator("iframe") : page).locator(GAMES);
  await game.evaluate((element) => element.ready);
  return { page, game };
}
