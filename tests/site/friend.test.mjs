// A match by link, between browser profiles that share nothing but the links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, newPage, place, state } from "../support/chromium.mjs";
import { assertAccessible, site, visit } from "./site.mjs";

const OPTIONS = { viewport: { width: 360, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] };

const board = (page) => page.locator("#stage > :not([hidden])");
const says = (page, heading) => page.getByRole("heading", { name: heading }).waitFor();

async function start(t, game = "Dots and boxes", size = "3 × 3", options = OPTIONS) {
  const page = await visit(t, "friend.html", options);
  await page.getByRole("radio", { name: game }).check();
  await page.getByLabel("Your name").fill("Amelia, <b>");
  await page.getByLabel("Friend’s name").fill("محمد");
  await page.getByLabel("Board").selectOption({ label: size });
  await button(page, "Make the first move").click();
  await says(page, "Your move");
  return page;
}

async function copyLink(page) {
  await button(page, "Copy link").click();
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens a link, and waits for a board with this many moves. */
async function follow(page, link, count) {
  await page.goto(link);
  await page.waitForFunction((n) => document.querySelector("#stage > *")?.state?.moves.length === n, count);
}

/** Plays each turn and sends its link. Returns the links. */
async function exchange(pages, turns) {
  const links = [];
  for (const [index, turn] of turns.entries()) {
    const { moves } = await click(board(pages[index % 2]), turn);
    links.push(await copyLink(pages[index % 2]));
    await follow(pages[(index + 1) % 2], links.at(-1), moves.length);
  }
  return links;
}

test("two profiles play a whole match, a run of captures is one turn, and no host sees any of it", async (t) => {
  const pages = [await start(t, "Dots and boxes", "2 × 2"), await newPage(t, OPTIONS)];
  const requests = [];
  for (const page of pages) page.on("request", (request) => requests.push(request.url()));
  await exchange(pages, ["a1-b1", "b1-c1", "a2-b2", "b2-c2", "a3-b3", "b3-c3", "a1-a2"]);

  await click(board(pages[1]), "b1-b2");
  await says(pages[1], "Move again");
  assert.equal(await button(pages[1], "Copy link").count(), 0);
  await pages[1].reload();
  await click(board(pages[1]), "c1-c2 a2-a3");
  await says(pages[1], /Now send the link to .Amelia, <b>/);
  await assertAccessible(pages[1]);
  await follow(pages[0], await copyLink(pages[1]), 10);

  await click(board(pages[0]), "b2-b3 c2-c3");
  await says(pages[0], "A draw. Send the last link");
  await follow(pages[1], await copyLink(pages[0]), 12);
  await says(pages[1], /^A draw$/);
  const [first, second] = await Promise.all(pages.map((page) => state(board(page))));
  assert.deepEqual([first.record, first.names], [second.record, { first: "Amelia, <b>", second: "محمد" }]);
  assert.match(first.record, /unassisted/);
  assert.deepEqual(
    requests.filter((url) => /a1-b1|Amelia/.test(url)),
    [],
  );
});

test("whoever has moved stays on their side, and can take the move back", async (t) => {
  const page = await start(t, "Tic-tac-toe");
  await click(board(page), "a1");
  await button(page, "Take back my move").click();
  await says(page, "Your move");
  await click(board(page), "b2");

  const tab = await page.context().newPage();
  await follow(tab, await copyLink(page), 1);
  await says(tab, "Now send the link");
  await place(board(tab), "c3").click({ force: true });
  assert.deepEqual((await state(board(tab))).moves, ["b2"]);
  await tab.goto(`${site.url}/friend.html`);
  await tab.getByRole("link", { name: "Back to tic-tac-toe" }).click();
  await says(tab, "Now send the link");
  await button(tab, "Switch sides").click();
  await click(board(tab), "c3");
  await page.waitForFunction(() => document.querySelector("#stage > *").state?.moves.length === 2);
});

test("with storage blocked a reload keeps the side, and the widest name fits", async (t) => {
  const page = await visit(t, "friend.html", OPTIONS);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.reload();
  await page.getByLabel("Your name").fill("W".repeat(40));
  await button(page, "Make the first move").click();
  await click(board(page), "a1-b1");
  await page.reload();
  await says(page, "Now send the link");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), OPTIONS.viewport.width);
});

test("an older link asks before it replaces a later position", async (t) => {
  const pages = [await start(t, "Tic-tac-toe"), await newPage(t, OPTIONS)];
  const [oldest] = await exchange(pages, ["b2", "a1", "c3"]);
  const page = await pages[1].context().newPage();
  await pages[1].close();

  await follow(page, oldest, 3);
  await says(page, "This is an older link");
  await assertAccessible(page);
  await button(page, "Keep my position").click();
  await page.reload();
  await says(page, "Your move");
  assert.equal((await board(page).evaluate((game) => game.ready)).moves.length, 3);

  await follow(page, oldest, 3);
  await button(page, "Use the link’s").click();
  await page.waitForFunction(() => document.querySelector("#stage > *").state?.moves.length === 1);
  await click(board(page), "a3");
  await follow(pages[0], await copyLink(page), 3);
  await says(pages[0], "This link has different moves");
});

test("a link that is cut off or altered says so, and the match stays", async (t) => {
  const pages = [await start(t, "Tic-tac-toe"), await newPage(t, OPTIONS)];
  const [, link] = await exchange(pages, ["b2", "a1"]);
  for (const [damaged, cause] of [
    [link.slice(0, -20), /cut off/],
    [link.replace("b2+a1", "b2+a2"), /altered/],
    [link.slice(0, link.indexOf("&match")), /missing/],
  ]) {
    await pages[0].goto(damaged);
    await pages[0].getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.deepEqual((await state(board(pages[0]))).moves, ["b2", "a1"]);
  }
});

test("a resignation travels, and playing on from the review leaves the match as it ended", async (t) => {
  const pages = [await start(t, "Tic-tac-toe"), await newPage(t, OPTIONS)];
  await exchange(pages, ["b2", "a1", "c3"]);
  await button(board(pages[1]), "Resign").press("Enter");
  await button(board(pages[1]).locator("[part~=question]"), /resign/i).press("Enter");
  await says(pages[1], "You lost. Send the last link");
  await pages[0].goto(await copyLink(pages[1]));
  await says(pages[0], "You won");

  const address = pages[0].url();
  await board(pages[0]).evaluate((game) => game.showMove(1));
  await button(board(pages[0]), "Play from here").click();
  await says(pages[0], "Trying other moves");
  assert.deepEqual((await click(board(pages[0]), "a2 a3")).moves, ["b2", "a2", "a3"]);
  assert.equal(pages[0].url(), address);
});

test("the share sheet is offered where there is one, and is given the link", async (t) => {
  const page = await start(t);
  await click(board(page), "a1-b1");
  assert.equal(await button(page, "Send link").count(), 0);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.reload();
  await button(page, "Send link").click();
  assert.deepEqual(await page.evaluate(() => window.shared), { text: "Your move in dots and boxes.", url: page.url() });
});
