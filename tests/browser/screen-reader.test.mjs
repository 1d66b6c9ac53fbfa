// Whole matches through a virtual screen reader, using only what it says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { button, click, open, place, reload, server, settled, state } from "../support/chromium.mjs";

const READER = fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));
const readerUrl = server.add(readFileSync(READER), { path: "/reader.js" });

/** It does not look into shadow roots by itself, so it is started inside this one. */
async function startReader(game) {
  await game.evaluate(async (element, url) => {
    window.reader = (await import(url)).virtual;
    await window.reader.start({ container: element.shadowRoot.querySelector(".frame") });
  }, readerUrl);
}

/** Reads on until a phrase matches, and returns it. */
function readUntil(page, pattern) {
  return page.evaluate(async (source) => {
    for (let steps = 0; steps < 200; steps++) {
      await window.reader.next();
      const phrase = await window.reader.lastSpokenPhrase();
      if (new RegExp(source).test(phrase)) return phrase;
    }
    throw new Error(`never heard ${source}`);
  }, pattern.source);
}

/** Activates what was just read, and returns the announcements up to the player's next turn or the end. */
function act(page) {
  return page.evaluate(async () => {
    await window.reader.clearSpokenPhraseLog();
    await window.reader.act();
    for (let waits = 0; waits < 3000; waits++) {
      const said = (await window.reader.spokenPhraseLog()).filter((phrase) => phrase.startsWith("polite:")).join(" ");
      if (/Your turn|You win|Computer wins|a draw/.test(said)) return said;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error("nothing was announced");
  });
}

for (const [tag, free, move] of [
  [`dots-and-boxes size="2"`, /^button, Line \S+, free/, /\b[a-c]\d-[a-c]\d/g],
  ["tic-tac-toe", /^button, Square \S+, free/, /(?<=played )[a-c]\d/g],
]) {
  test(`${tag} can be played from names and announcements alone`, async (t) => {
    const { page, game } = await open(t, `<${tag} seed="1" delay="0"></${tag.split(" ")[0]}>`);
    await startReader(game);
    const said = [];
    do {
      await readUntil(page, free);
      said.push(await act(page));
    } while (said.at(-1).includes("Your turn"));

    const end = await state(game);
    assert.deepEqual(said.join(" ").match(move), end.moves);
    assert.match(said.at(-1), { human: /You win/, computer: /Computer wins/, null: /a draw/ }[end.winner]);
    if (end.game === "dots-and-boxes")
      assert.ok(said.at(-1).includes(`You, ${end.scores.human}; Computer, ${end.scores.computer}`));
  });
}

test("one live region sums up a run of captures once, repeats itself when it must, and is silent on a restore", async (t) => {
  const chains = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3";
  const { page, game } = await open(
    t,
    `<dots-and-boxes size="3x2" position="${chains}" delay="0" seed="1"></dots-and-boxes>`,
  );
  const region = game.locator("[aria-live], [role=status], [role=alert], [role=log]");
  await region.evaluate((node) => {
    window.said = [];
    const added = (records) => records.flatMap((record) => [...record.addedNodes].map((text) => text.textContent));
    new MutationObserver((records) => window.said.push(...added(records))).observe(node, {
      childList: true,
      subtree: true,
    });
  });
  const opened = (await click(game, "a1-a2")).moves.at(-1);
  await button(game, "Hint").click();
  await game.locator("[data-suggested]").waitFor();
  await button(game, "Hint").click();

  const said = await page.evaluate(() => window.said);
  assert.deepEqual(
    said.slice(0, 2).map((text) => text.trim()),
    [
      "You drew a1-a2. Score: You, 0; Computer, 0. Computer’s turn.",
      `The computer drew b1-b2, c1-c2, d1-d2, ${opened}. It took 3 boxes. Score: You, 0; Computer, 3. Your turn.`,
    ],
  );
  assert.ok(said.length === 4 && said[2] !== said[3] && said[2].trim() === said[3].trim());

  await reload(page);
  await settled(game);
  await place(game, "a1-b1").focus();
  assert.equal(await region.textContent(), "");
});
