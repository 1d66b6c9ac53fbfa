import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { GAMES, button, newPage, open, place, server } from "../support/chromium.mjs";
import { faults } from "../support/faults.mjs";
import { LOOP_AND_CHAIN, set } from "../support/games.mjs";
import { ENGLISH, LOCALES, TAGS, forms, placeholders } from "../support/messages.mjs";
import { PACKAGE } from "../support/package.mjs";
import { SCRIPT, html } from "../support/server.mjs";
import { gatherTexts } from "../support/texts.mjs";

const BOTH = `<dots-and-boxes size="2" seed="1" delay="0"></dots-and-boxes><tic-tac-toe seed="1" delay="0"></tic-tac-toe>`;
const ONE = "<tic-tac-toe></tic-tac-toe>";

const locale = (lang) => `<script src="/dist/locales/${lang}.js"></script>`;
const part = (game, name) => game.locator(`[part~=${name}]`).first();

function register(page, lang, messages) {
  return page.evaluate((given) => window.PencilGames.registerTranslation(...given), [lang, messages]);
}

test("eleven translations are published", () => {
  assert.deepEqual(
    LOCALES.map(({ lang }) => lang),
    ["ar", "de", "es", "fr", "hi", "it", "ja", "nl", "pt", "ru", "zh"],
  );
});

for (const { lang, source, messages } of LOCALES) {
  test(`${lang} has every key, placeholder and plural form, and says that a model wrote it`, () => {
    assert.match(source.split("\n")[0], /^\/\*!.*Model-translated/);
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(ENGLISH).sort());
    assert.notEqual(messages["dots.mark.human"], messages["dots.mark.computer"]);
    const categories = new Intl.PluralRules(lang).resolvedOptions().pluralCategories.sort();
    for (const [key, message] of Object.entries(messages)) {
      const expected = placeholders(forms(ENGLISH[key]).join());
      if (typeof message !== "string") assert.deepEqual(Object.keys(message).sort(), categories, key);
      for (const [category, text] of Object.entries(typeof message === "string" ? { other: message } : message)) {
        // Where a form stands for one number, its words may say which.
        const implied = ["zero", "one", "two"].includes(category) ? "{count}" : "";
        assert.deepEqual(placeholders(text + implied), expected, `${key}, ${category}`);
      }
    }
  });
}

test("every translation fits 320 px in every state", async (t) => {
  const languages = LOCALES.map(({ lang }) => lang);
  const head = languages.map(locale).join("") + SCRIPT;
  const body = `<div style="font-family: sans-serif">${BOTH}</div>`;
  const { page } = await open(t, body, { head, viewport: { width: 320, height: 640 } });
  for (const game of await page.locator(GAMES).all()) {
    const stops = await game.evaluate(gatherTexts, { chains: LOOP_AND_CHAIN, languages });
    for (const { lang, messages } of LOCALES)
      assert.ok(stops[`start, ${lang}`].texts.includes(messages["turn.human"]), lang);
    const overflowing = Object.entries(stops).flatMap(([stop, seen]) => seen.overflowing.map((text) => [stop, text]));
    assert.deepEqual(overflowing, []);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("the installed fonts have a glyph for every character of every translation", async (t) => {
  const { page, game } = await open(t, ONE);
  const characters = new Set(LOCALES.flatMap(({ messages }) => Object.values(messages).flatMap(forms)).join(""));
  // Unicode will never assign the last one, which shows that the check can fail.
  await register(page, "en", { "turn.human": `${[...characters].join(" ")} \u{1fffe}` });
  const missing = (await game.evaluate(faults)).filter((fault) => fault.includes("glyph"));
  assert.deepEqual(missing, [`no installed font has a glyph for "\u{1fffe}"`]);
});

test("a pseudo-locale leaves no English and no raw key, on show or spoken", async (t) => {
  const keys = Object.keys(ENGLISH);
  const disguise = (key, index) => [key, `⟦${index}⟧ ${placeholders(forms(ENGLISH[key]).join()).join(" ")} `];
  const { page } = await open(t, BOTH, { lang: "qaa" });
  await register(page, "qaa", Object.fromEntries(keys.map(disguise)));

  const seen = new Set();
  for (const game of await page.locator(GAMES).all()) {
    for (const [stop, { texts }] of Object.entries(await game.evaluate(gatherTexts, { chains: LOOP_AND_CHAIN }))) {
      for (const text of texts) {
        assert.doesNotMatch(text.replace(/\b[a-h][1-8]\b/g, ""), /[a-z?{]/i, stop);
        for (const [, index] of text.matchAll(/⟦(\d+)⟧/g)) seen.add(keys[index]);
      }
    }
  }
  // The walk must have met every kind of message. These two need a slow search and a browser without wasm.
  const group = (key) => key.match(/^(?:dots\.|tictactoe\.)?[\w-]+/)[0];
  const met = new Set([...seen].map(group));
  assert.deepEqual(
    [...new Set(keys.map(group))].filter((name) => !met.has(name) && !["thinking", "failure"].includes(name)),
    [],
  );
});

test("the notice that wasm cannot run is translated", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.add(html(ONE, { lang: "de", head: locale("de") + SCRIPT })));
  assert.match(await part(page, "failure").textContent(), /^Dieses Spiel kann hier nicht laufen: /);
});

test("a count picks its plural form by the rules of the message's language", async (t) => {
  const body = "<dots-and-boxes readonly></dots-and-boxes>";
  const { page, game } = await open(t, body, { lang: "ar", head: locale("ar") + SCRIPT });
  const name = (move) => place(game, move).getAttribute("aria-label");
  assert.match(await name("c4-d4"), /بلا أضلاع$/);
  for (const [move, sides] of Object.entries({ "a1-b1": "له ضلع واحد", "a1-a2": "له ضلعان", "a2-b2": "له 3 أضلاع" })) {
    await game.evaluate((element, line) => element.play(line), move);
    assert.ok((await name("b1-b2")).includes(`a1 ${sides}`), sides);
  }

  // French counts 0 as "one". Its English fallback must not, and a missing form falls back to "other".
  await register(page, "fr", { "dots.line.free": "{move}" });
  await game.evaluate((element) => (element.lang = "fr"));
  assert.equal(await name("c4-d4"), "c4-d4, box c3 has 0 sides");
  await register(page, "fr", { "dots.sides": { one: "un:{count}", other: "autre:{count}" } });
  assert.equal(await name("c4-d4"), "c4-d4, un:0");
  await register(page, "fr", { "dots.sides": { other: "autre:{count}" } });
  assert.equal(await name("c4-d4"), "c4-d4, autre:0");
});

test("pt-BR falls back to pt and then to English, key by key", async (t) => {
  const { page, game } = await open(t, ONE, { lang: "pt-BR" });
  await register(page, "pt", { "action.undo": "Anular", "action.hint": "Dica" });
  await register(page, "PT-br", { "action.undo": "Desfazer" });
  const labels = () => part(game, "actions").getByRole("button").allTextContents();
  assert.deepEqual(await labels(), ["Rematch", "Desfazer", "Dica"]);
  await game.evaluate((element) => (element.lang = "pt-PT"));
  assert.deepEqual(await labels(), ["Rematch", "Anular", "Dica"]);
  await game.evaluate((element) => (element.lang = "not a tag"));
  assert.deepEqual(await labels(), ["Rematch", "Undo", "Hint"]);
});

test("a tag finds the translation that its readers can read", async (t) => {
  const { game } = await open(t, ONE, { head: LOCALES.map(({ lang }) => locale(lang)).join("") + SCRIPT });
  for (const [file, tags] of Object.entries(TAGS)) {
    const messages = LOCALES.find(({ lang }) => lang === file)?.messages ?? ENGLISH;
    for (const tag of tags) {
      await set(game, { lang: tag });
      assert.equal(await part(game, "status").textContent(), messages["turn.human"], tag);
    }
  }
});

test("a page's own Chinese works under any tag, beside the shipped one", async (t) => {
  const { page, game } = await open(t, ONE, { head: locale("zh") + SCRIPT });
  const labels = async (lang) => {
    await set(game, { lang });
    return part(game, "actions").getByRole("button").allTextContents();
  };
  await register(page, "zh-Hant", { "action.undo": "復原" });
  await register(page, "zh-HK", { "action.hint": "貼士" });
  assert.deepEqual(await labels("zh-TW"), ["Rematch", "復原", "Hint"]);
  assert.deepEqual(await labels("zh-HK"), ["Rematch", "復原", "貼士"]);
  assert.deepEqual(await labels("zh-CN"), ["新的一局", "悔棋", "提示"]);

  await register(page, "zh", { "tictactoe.action.new": "重玩" });
  await register(page, "zh-Hans", { "action.undo": "撤销" });
  assert.deepEqual(await labels("zh-SG"), ["重玩", "撤销", "提示"]);
  assert.deepEqual(await labels("zh-TW"), ["重玩", "復原", "Hint"]);
});

test("a game follows the nearest lang, through shadow roots and live, and keeps its match and focus", async (t) => {
  const shadow = (inside) => `<template shadowrootmode="open">${inside}</template>`;
  const body = `<div id="outer">${shadow(`<p id="inner">${shadow(`<tic-tac-toe opponent="human"></tic-tac-toe>`)}</p>`)}</div>`;
  const head = ["de", "es", "fr", "ja"].map(locale).join("") + SCRIPT;
  const { page, game } = await open(t, body, { lang: "de", head });
  await place(game, "b2").click();
  assert.equal(await part(game, "status").textContent(), "Spieler O ist dran");

  for (const [selector, lang, status] of [
    ["html", "es", "Turno del jugador O"],
    ["#inner", "ja", "Oの番"],
    ["#outer", "fr", "Oの番"],
    ["#inner", null, "Au joueur O"],
    ["tic-tac-toe", "en", "Player O’s turn"],
  ]) {
    await page
      .locator(selector)
      .evaluate((node, value) => (value ? node.setAttribute("lang", value) : node.removeAttribute("lang")), lang);
    assert.equal(await part(game, "status").textContent(), status, `${selector} in ${lang}`);
  }
  const kept = await game.evaluate(({ state, shadowRoot }) => [state.moves, shadowRoot.activeElement.dataset.move]);
  assert.deepEqual(kept, [["b2"], "b2"]);
});

test("English text is marked as English on a page in a language with no translation", async (t) => {
  const { page, game } = await open(t, ONE, { lang: "sv" });
  const spoken = () => part(game, "status").evaluate((status) => status.closest("[lang]").lang);
  assert.equal(await spoken(), "en");
  await register(page, "sv", { "turn.human": "Din tur" });
  assert.equal(await spoken(), "sv");
});

test("a translation loads before or after the elements, as a script or as a module", async (t) => {
  const modules = (...paths) =>
    `<script type="module">${paths.map((path) => `import "/dist/${path}";`).join("")}</script>`;
  const page = await newPage(t);
  for (const head of [
    locale("de") + SCRIPT,
    `<script src="/dist/tic-tac-toe.js"></script>${locale("de")}`,
    modules("locales/de.js", "modules/index.js"),
    modules("modules/tic-tac-toe.js", "locales/de.js"),
  ]) {
    await page.goto(server.add(html(ONE, { lang: "de", head })));
    assert.equal(await part(page, "status").textContent(), "Du bist dran", head);
  }

  await page.goto(server.add(html(ONE, { lang: "es" })));
  assert.equal(await part(page, "status").textContent(), "Your turn");
  await page.addScriptTag({ url: "/dist/locales/es.js" });
  assert.equal(await part(page, "status").textContent(), "Te toca");
});

test("a translation's script lets a page reword it before the elements load", async (t) => {
  const reword = `<script>PencilGames.registerTranslation("de", { "turn.human": "Sie sind am Zug" })</script>`;
  const { game } = await open(t, ONE, { lang: "de", head: locale("de") + reword + SCRIPT });
  assert.equal(await part(game, "status").textContent(), "Sie sind am Zug");
  assert.equal(await button(game, "Tipp").count(), 1);
});

test("a translation can be imported by its package name, in Node too", () => {
  const program = `import "pencil-games/locales/ja"; console.log(typeof PencilGames.registerTranslation)`;
  assert.equal(
    String(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: PACKAGE })),
    "function\n",
  );
});

test("markup and odd placeholders in a translation stay text", async (t) => {
  const text = `<img src=x> &amp; {constructor} $&`;
  const { page, game } = await open(t, ONE);
  await register(page, "en", { "turn.human": text, "tictactoe.square.free": `"><img src=x>{move}` });
  assert.equal(await part(game, "status").textContent(), text);
  assert.equal(await place(game, "a1").getAttribute("aria-label"), `"><img src=x>a1`);
  assert.equal(await page.locator("img").count(), 0);
});

test("registerTranslation refuses bad input whole, and says what is wrong", async (t) => {
  const { page, game } = await open(t, ONE);
  const good = { "turn.human": "Go" };
  for (const [lang, messages, fault] of [
    ["not a tag", good, /not a tag/],
    ["", good, /language tag/],
    [null, good, /language tag/],
    ["en", { ...good, drawn: 7 }, /"drawn"/],
    ["en", { ...good, drawn: null }, /"drawn"/],
    ["en", { ...good, "dots.sides": { one: "no other form" } }, /"dots.sides"/],
    ["en", { ...good, "dots.sides": { other: ["text"] } }, /"dots.sides"/],
  ]) {
    const error = await page.evaluate(
      (given) => {
        try {
          window.PencilGames.registerTranslation(...given);
        } catch ({ code, message }) {
          return { code, message };
        }
      },
      [lang, messages],
    );
    assert.equal(error?.code, "bad-setting", JSON.stringify([lang, messages]));
    assert.match(error.message, fault);
  }
  await register(page, "en", { "no.such.key": "is ignored" });
  assert.equal(await part(game, "status").textContent(), "Your turn");
});

test("under rtl the text and controls mirror, while the board, its notation and the arrow keys do not", async (t) => {
  const body = `<div dir="rtl"><dots-and-boxes coordinates></dots-and-boxes><tic-tac-toe coordinates></tic-tac-toe></div>`;
  const { page } = await open(t, body, { lang: "ar", head: locale("ar") + SCRIPT });
  const isLeftOf = async (one, two) => (await one.boundingBox()).x < (await two.boundingBox()).x;
  for (const [tag, first, right] of [
    ["dots-and-boxes", "a1-b1", "b1-c1"],
    ["tic-tac-toe", "a1", "b1"],
  ]) {
    const game = page.locator(tag);
    const [player, action] = [
      (side) => game.locator(`[part~=player][part~=${side}]`),
      (name) => game.locator(`[data-action=${name}]`),
    ];
    assert.ok(await isLeftOf(player("two"), player("one")));
    assert.ok(await isLeftOf(action("undo"), action("new")));
    assert.ok(await isLeftOf(action("help"), action("settings")));
    assert.ok(await isLeftOf(place(game, first), place(game, right)));
    assert.ok(await isLeftOf(game.getByText("a", { exact: true }), game.getByText("b", { exact: true })));

    await place(game, first).press("ArrowRight");
    assert.equal(await game.locator(":focus").getAttribute("data-move"), right);
    assert.ok((await place(game, right).getAttribute("aria-label")).includes(right));
  }
});

test("docs/languages.md lists every key with its placeholders, and its example works", async (t) => {
  const manual = readFileSync(join(ROOT, "docs/languages.md"), "utf8");
  const rows = [...manual.split("## The keys")[1].matchAll(/^\| `([\w.-]+)` \| (.*) \|$/gm)];
  assert.deepEqual(
    Object.fromEntries(rows.map(([, key, text]) => [key, placeholders(text)])),
    Object.fromEntries(Object.entries(ENGLISH).map(([key, message]) => [key, placeholders(forms(message).join())])),
  );

  const [shipped, own] = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, example]) => example);
  const page = await newPage(t);
  for (const [example, status] of [
    [shipped, "Du bist dran"],
    [own, "Din tur"],
  ]) {
    await page.goto(server.add(html(example, { head: "" })));
    assert.equal(await part(page, "status").textContent(), status);
  }
});
