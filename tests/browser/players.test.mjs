// Names, seats and resigning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, open, place, reload, state } from "../support/chromium.mjs";
import { WAYS, X_WINS, announced, call, codes, moves, pair, reaches } from "../support/games.mjs";
import { said, says, secondTab, set } from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";

const texts = (game, selector) => game.locator(selector).allTextContents();

test("names show in the scoreboard, status, tally, announcements, review and on boxes", async (t) => {
  const { page, game } = await open(
    t,
    pair(`size="2" names="amelia, Mohammed" controls="all resign"`, "dots-and-boxes"),
  );
  await click(game, "a1-b1 a1-a2 a2-b2 b1-b2");
  assert.deepEqual(await texts(game, ".name, .status"), ["amelia", "Mohammed’s turn", "Mohammed"]);
  assert.deepEqual(await texts(game, ".count-name"), ["amelia", "Draws", "Mohammed"]);
  assert.deepEqual(await texts(game, ".token, .box[data-side]"), ["A", "M", "M"]);
  assert.match(await announced(game), /^Mohammed drew b1-b2\. Mohammed took 1 box\. Score: amelia, 0; Mohammed, 1\./);
  assert.equal(await game.getByRole("img").getAttribute("aria-label"), "Box a1, taken by Mohammed");

  await set(game, { names: ["Max, Jr", "Mohammed"] });
  assert.deepEqual((await state(game)).names, { first: "Max, Jr", second: "Mohammed" });
  assert.deepEqual(await texts(game, ".token, .box[data-side]"), ["1", "2", "2"]);
  await call(game, "resign");
  await call(game, "showMove", 1);
  assert.match(await said(game, "verdict"), /^Max, Jr drew a1-b1\./);
  assert.equal((await heard(page, "gamestart")).length, 1);
});

test("the names go to the human and the computer, whoever opens", async (t) => {
  const { game } = await open(t, `<tic-tac-toe names="Ada, Robo" first="computer" delay="60000"></tic-tac-toe>`);
  assert.deepEqual((await state(game)).names, { human: "Ada", computer: "Robo" });
  assert.equal(await said(game, "status"), "Robo’s turn");
  await set(game, { names: "Ada" });
  assert.deepEqual(await texts(game, ".name"), ["Ada", "Medium"]);
});

test("a name is text, its initial is a whole grapheme, and it cannot turn the sentence round", async (t) => {
  const { page, game } = await open(t, pair("", "dots-and-boxes"));
  for (const [name, initial, spoken = name] of [
    ["<img src=x>{name}$&", "<"],
    ["👨‍👩‍👧 Smith", "👨‍👩‍👧"],
    ["🇳🇬 Ada", "🇳🇬"],
    ["e\u0301mile", "\u00c9"],
    ["ليلى", "ل", "\u2068ليلى\u2069"],
  ]) {
    await set(game, { names: [name, "Zoe"] });
    await call(game, "newGame");
    assert.equal(await said(game, "token"), initial);
    assert.equal((await said(game, "status")).replace(/[\u2068\u2069]/g, ""), `${name}’s turn`);
    assert.ok((await announced(game)).includes(`${spoken}’s turn`), name);
  }
  assert.deepEqual([await page.locator("img").count(), await codes(page)], [0, []]);
  await set(game, { names: "W".repeat(41) });
  assert.match((await heard(page, "gameerror"))[0].message, /40/);
  assert.deepEqual((await state(game)).names, { first: null, second: null });
});

test("a long name leaves the rest of the status in view", async (t) => {
  const { game } = await open(t, pair(), { viewport: { width: 320, height: 568 } });
  for (const name of ["W".repeat(40), "عبد الرحمن ".repeat(4).slice(0, 40)]) {
    await set(game, { names: name });
    const isCut = await game.locator(".status-text").evaluate((text) => text.scrollHeight > text.clientHeight * 1.25);
    assert.equal(isCut, false, name);
  }
});

test("two players type their own names, which are saved and reach a second tab", async (t) => {
  const { page, game } = await open(t, pair());
  await click(game, "b2");
  await button(game, "Settings").click();
  await game.getByLabel("Name of player X").click();
  await page.keyboard.type("Mary Ann ");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Bo");
  const names = { first: "Mary Ann", second: "Bo" };
  assert.deepEqual(
    [(await state(game)).names, await moves(game), await said(game, "status")],
    [names, "b2", "Bo’s turn"],
  );
  await reaches((await secondTab(page)).locator("tic-tac-toe"), { names });
  await reload(page);
  await button(game, "Settings").click();
  assert.equal(await game.getByLabel("Name of player X").inputValue(), "Mary Ann");

  await set(game, { names: [null, "Cy"] });
  assert.deepEqual([(await state(game)).names.second, await game.getByRole("textbox").count()], ["Cy", 1]);
});

test("a seat takes input on its own turn alone, and undo returns to before its last move", async (t) => {
  const { page, game } = await open(t, pair(`seat="second" names="Ada, Bo"`));
  await place(game, "a1").click({ force: true });
  await place(game, "a1").press("Enter");
  assert.deepEqual([await moves(game), await said(game, "status")], ["", "Ada’s turn"]);
  assert.equal((await call(game, "play", "a1")).turn, "second");
  assert.match(await announced(game), /^Ada played a1\. Your turn\./);
  await click(game, "b2");
  await call(game, "play", "c3");
  await button(game, "Undo").click();
  await reload(page);
  assert.deepEqual([await moves(game), await said(game, "status")], ["a1", "Your turn"]);

  await set(game, { seat: "first" });
  assert.deepEqual([await moves(game), await said(game, "status")], ["a1", "Bo’s turn"]);
  assert.equal((await call(game, "resign")).resigned, "first");
});

for (const [way, press, options] of WAYS) {
  test(`Resign asks first, counts, is saved and can be reviewed, by ${way}`, async (t) => {
    const body = `<dots-and-boxes size="2" delay="0" controls="resign tally review"></dots-and-boxes>`;
    const { page, game } = await open(t, body, options);
    const other = (await secondTab(page)).locator("dots-and-boxes");
    await click(game, "a1-b1");
    await press(button(game, "Resign"));
    assert.deepEqual([await focused(game), (await state(game)).over], ["cancel", false]);
    await press(game.getByRole("dialog").getByRole("button", { name: "Resign" }));

    const end = await state(game);
    assert.deepEqual([end.resigned, end.winner, end.tally.computer, end.legalMoves], ["human", "computer", 1, []]);
    assert.match(await announced(game), /Computer wins\. You resigned\./);
    assert.deepEqual(
      (await heard(page, "gameover")).map(({ winner, counted }) => [winner, counted]),
      [["computer", true]],
    );
    assert.equal(await focused(game), "resign");
    await reaches(other, { resigned: "human", tally: end.tally });
    await reload(page);
    assert.deepEqual([await state(game), await said(game, "note")], [end, "You resigned."]);
    await press(button(game, "Review"));
    await says(game, "summary", /\.$/);
  });
}

test("Resign shows only where it is named, and between two players asks who is giving up", async (t) => {
  const { page, game } = await open(t, pair(`names="Ada, Bo"`));
  assert.equal(await button(game, "Resign").count(), 0);
  await set(game, { controls: "resign" });
  await click(game, "a1");
  await button(game, "Resign").click();
  assert.match(await said(game, "question"), /^Who resigns/);
  await page.keyboard.press("Escape");
  assert.deepEqual([await focused(game), (await state(game)).over], ["resign", false]);
});

test("resign() takes a player, and refuses a stranger or a finished match", async (t) => {
  const { game } = await open(t, pair());
  assert.match((await call(game, "resign", "computer")).message, /first or second/);
  assert.equal((await call(game, "resign", "second")).winner, "first");
  await call(game, "newGame");
  await click(game, X_WINS);
  assert.equal((await call(game, "resign")).code, "game-over");
});
