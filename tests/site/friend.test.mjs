// A match by link, between browser profiles that share nothing but the links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, newPage, place, state } from "../support/chromium.mjs";
import { RELEASED, assertAccessible, releasedLink, site, visit } from "./site.mjs";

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

const hasMoves = (page, count) =>
  page.waitForFunction((n) => document.querySelector("#stage > *")?.state?.moves.length === n, count);

/** Opens a link, and waits for a board with this many moves. */
async function follow(page, link, count) {
  await page.goto(link);
  await hasMoves(page, count);
}

async function introduce(page, name) {
  await says(page, "Who is playing here?");
  await page.getByRole("button", { name: new RegExp(`^I am .?${name}`) }).click();
  await page.getByText(new RegExp(`^You are .?${name}`)).waitFor();
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const listed = async (page) =>
  (await page.locator("#matches li > div").allInnerTexts()).map((text) =>
    text.replace(/[\u2068\u2069]/g, "").replace(/\n+/, ": "),
  );

/** Plays each turn and sends its link. Returns the links. */
async function exchange(pages, turns) {
  const links = [];
  for (const [index, turn] of turns.entries()) {
    const { moves } = await click(board(pages[index % 2]), turn);
    links.push(await copyLink(pages[index % 2]));
    await follow(pages[(index + 1) % 2], links.at(-1), moves.length);
    if (index === 0) await introduce(pages[1], "محمد");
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
  await tab.getByRole("link", { name: "Tic-tac-toe with" }).click();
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
  await page.getByText("cannot remember the match").waitFor();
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
  await pages[0].getByText("Move 2 is a1 on this device, and a3 in the other.").waitFor();
  const versions = await pages[0]
    .locator("dialog tic-tac-toe")
    .evaluateAll((games) => Promise.all(games.map(async (game) => [(await game.ready).moves.join(" "), game.marks])));
  assert.deepEqual(versions, [
    ["b2 a1 c3", "a1 c3"],
    ["b2 a3", "a3"],
  ]);

  await page.reload();
  for (const [replaced, count] of [
    ["3 moves", 3],
    ["2 moves", 2],
  ]) {
    await button(page, `See the position that was replaced (${replaced})`).click();
    await button(page, "Go back to it").click();
    await hasMoves(page, count);
  }
});

test("a device asks who is there on its first sight of a match, and stores nothing until it is told", async (t) => {
  const [amelia, second] = [await start(t, "Tic-tac-toe"), await newPage(t, OPTIONS)];
  await click(board(amelia), "b2");
  await follow(second, await copyLink(amelia), 1);
  await says(second, "Who is playing here?");
  assert.deepEqual(await stored(second), {});
  await assertAccessible(second);
  await introduce(second, "Amelia");
  await second.reload();
  await says(second, /Now send the link to .محمد/);
});

test("a device that took the wrong side notices a reply that is addressed to the other", async (t) => {
  const pages = [await start(t, "Tic-tac-toe"), await newPage(t, OPTIONS)];
  const [own, reply] = await exchange(pages, ["b2", "a1"]);
  const second = await newPage(t, OPTIONS);
  await follow(second, own, 1);
  await introduce(second, "محمد");
  await follow(second, reply, 2);
  await second.getByText(/This link is for .Amelia.*but this device has been playing as .محمد/).waitFor();
  await introduce(second, "Amelia");
  await says(second, "Your move");
});

test("a rematch swaps who opens, and New match keeps the names, the game and the board", async (t) => {
  const pages = [await start(t, "Tic-tac-toe", "4 × 4"), await newPage(t, OPTIONS)];
  await exchange(pages, "a1 a2 b1 b2 c1 c2 d1".split(" "));
  await button(pages[0], "Rematch").click();
  await pages[0].getByText("makes the first move").waitFor();
  await follow(pages[1], await copyLink(pages[0]), 0);
  await introduce(pages[1], "محمد");
  const { names, size } = await click(board(pages[1]), "b2");
  assert.deepEqual([names, size.rows], [{ first: "محمد", second: "Amelia, <b>" }, 4]);

  await pages[0].getByRole("link", { name: "New match" }).click();
  for (const isReloaded of [false, true]) {
    if (isReloaded) await pages[0].reload();
    await says(pages[0], "Your matches");
    const form = await pages[0].locator("#setup").evaluate((setup) => [...new FormData(setup).values()]);
    assert.deepEqual(form, ["tic-tac-toe", "Amelia, <b>", "محمد", "4"]);
  }
  assert.deepEqual(await listed(pages[0]), [
    "Tic-tac-toe with محمد: Waiting for محمد · 4 × 4 · no moves",
    "Tic-tac-toe with محمد: You won · 4 × 4 · 7 moves",
  ]);
});

async function visitWith(t, storage) {
  const page = await visit(t, "friend.html", OPTIONS);
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await page.reload();
  await says(page, "Your matches");
  return page;
}

test("every match that the first release remembered is listed with whose move it is, and opens on its side", async (t) => {
  const page = await visitWith(t, RELEASED.storage);
  assert.deepEqual(await listed(page), [
    "Tic-tac-toe with a friend: Your move · 3 × 3 · no moves",
    "Dots and boxes with محمد: Waiting for محمد · 3 × 3 · 1 move",
    "Tic-tac-toe with Li, Jr.: Waiting for Li, Jr. · 3 × 3 · 1 move",
  ]);
  await assertAccessible(page);
  await follow(page, `${site.url}/${releasedLink("friend")}`, 1);
  await page.getByText(/You are .Zoë/).waitFor();
});

test("a match is forgotten in every tab, and that can be undone", async (t) => {
  const page = await visitWith(t, RELEASED.storage);
  const tab = await page.context().newPage();
  await follow(tab, await page.getByRole("link", { name: "Dots and boxes" }).getAttribute("href"), 1);
  const before = await stored(page);
  await page.getByRole("button", { name: "Forget: Dots and boxes" }).click();
  await says(tab, "Your matches");
  assert.deepEqual([tab.url(), (await listed(tab)).length], [`${site.url}/friend.html`, 2]);
  assert.doesNotMatch(JSON.stringify(await stored(page)), /0g7euh9f/);
  await button(page, "Undo").click();
  await page.getByRole("link", { name: "Dots and boxes" }).waitFor();
  assert.deepEqual(await stored(page), before);
});

test("a link with an endless field is refused and stores nothing, and one stored earlier can be forgotten", async (t) => {
  const id = "x".repeat(100_000);
  const link = `${site.url}/${releasedLink("friend").replace("0g7euh9f", id)}`;
  const page = await visitWith(t, { [`pencil-games-site:friend:${id}`]: link, "pencil-games-site:friend": id });
  await page.getByRole("button", { name: "Forget: A match that cannot be opened" }).click();
  await page.goto(link);
  await page.getByRole("alert").filter({ hasText: '"id" is longer than 40 characters' }).waitFor();
  assert.deepEqual(await stored(page), {});
});

test("without WebAssembly the page says so, and offers no form", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site.url}/friend.html`);
  await page.getByRole("alert").filter({ hasText: "needs WebAssembly" }).waitFor();
  assert.equal(await button(page, "Make the first move").count(), 0);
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
