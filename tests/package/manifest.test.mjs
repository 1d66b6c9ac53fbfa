// Holds custom-elements.json against the elements themselves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, clickToEnd, click, newPage, open, server } from "../support/chromium.mjs";
import { LOOP_AND_CHAIN, set } from "../support/games.mjs";
import { DIST, PACKAGE } from "../support/package.mjs";
import { html } from "../support/server.mjs";
import { solve } from "../support/states.mjs";

const read = (path) => readFileSync(join(PACKAGE, path), "utf8");
const manifest = JSON.parse(read(JSON.parse(read("package.json")).customElements));
const names = (list) => list.map(({ name }) => name).sort();

/** Keeps in `window.parts` every part name that any shadow root has held, and in `window.events` every event of a game. */
function recordNames() {
  window.parts = new Set();
  window.events = new Set();
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (this.shadowRoot && event instanceof CustomEvent) window.events.add(event.type);
    return dispatchEvent.call(this, event);
  };
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    const note = () =>
      root.querySelectorAll("[part]").forEach(({ part }) => part.forEach((name) => window.parts.add(name)));
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
    return root;
  };
}

/** Goes through everything that an element can show, and returns the names of its parts and events. */
async function tour(t, tag, { size, moves, exercise, chains }) {
  const body = `<${tag} size="${size}" opponent="human" coordinates seed="none"></${tag}>`;
  const { page, game } = await open(t, body, { init: recordNames });
  const press = (action) => game.locator(`[data-action="${action}"]:visible`).click();
  await click(game, moves);
  await game.evaluate((element) => element.hint());
  await press("settings");
  await game.getByRole("radio", { name: "Vs computer" }).click();
  await press("help");
  await page.evaluate(() => (Storage.prototype.setItem = () => decodeURI("%")));
  await press("undo");
  await clickToEnd(game);
  await press("reset");
  await press("cancel");
  await button(game, "Review").click();
  await press("first-move");
  await press("more");
  await press("results");
  // After one line on 2×2 every move is as good as the next, and none is marked as best.
  await press("next-move");
  await press("next-move");
  await game.locator("[part~=best]").first().waitFor();
  await game.locator("[part~=best-line]").waitFor();

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await press("copy");
  await game.locator("[part~=input]:visible").waitFor();
  await set(game, { ...exercise, opponent: "computer", delay: 0 });
  await solve(game);
  if (chains) {
    await set(game, { readOnly: true, controls: "review", ...chains });
    await press("chains");
  }

  const broken = await newPage(t);
  await broken.addInitScript(`(${recordNames})(); delete window.WebAssembly`);
  await broken.goto(server.add(html(body)));
  await broken.locator("[part~=failure]").waitFor();

  const parts = await Promise.all([page, broken].map((one) => one.evaluate(() => [...window.parts])));
  const events = await page.evaluate(() => [...window.events]);
  return { parts: [...new Set(parts.flat())].sort(), events: events.sort() };
}

test("each module that it lists has the exports that it lists", async () => {
  assert.equal(manifest.modules.length, 3);
  for (const { path, exports } of manifest.modules) {
    const classes = Object.keys(await import(pathToFileURL(join(PACKAGE, path)))).filter((name) =>
      /Element$/.test(name),
    );
    assert.deepEqual(names(exports.filter(({ kind }) => kind === "js")), classes);
  }
});

for (const [tag, match] of Object.entries({
  "dots-and-boxes": {
    size: 2,
    moves: "a1-b1 b1-c1",
    exercise: { goal: "win", marks: "a1-b1 a1=A" },
    chains: { size: 3, goal: null, position: LOOP_AND_CHAIN },
  },
  "tic-tac-toe": { size: 3, moves: "a1 b1", exercise: { goal: "win", position: "a1 a2 b1 b2", marks: "a1 b2=A" } },
})) {
  const listed = manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);

  describe(tag, () => {
    test("it lists every attribute, property and method", async (t) => {
      const { game } = await open(t, `<${tag}></${tag}>`);
      const { attributes, members } = await game.evaluate(({ constructor }) => ({
        // An element also follows its `id`, which is HTML's to describe, and a framework's spelling of `storage-key`.
        attributes: constructor.observedAttributes.filter((name) => name !== "id" && name !== "storagekey"),
        members: [constructor.prototype, Object.getPrototypeOf(constructor.prototype)].flatMap(
          Object.getOwnPropertyNames,
        ),
      }));
      assert.deepEqual(names(listed.attributes), attributes.sort());
      assert.deepEqual(names(listed.members), members.filter((name) => !/^constructor$|Callback$/.test(name)).sort());
    });

    test("the element takes every value that it lists, and no number outside the limits", async (t) => {
      const { game } = await open(t, `<${tag} storage="none" delay="60000"></${tag}>`);
      const isRefused = (name, value) =>
        game.evaluate(
          async ({ localName }, [name, value]) => {
            const board = Object.assign(document.createElement(localName), { storage: "none", delay: 60_000 });
            let isRefused = false;
            board.addEventListener("gameerror", ({ detail }) => {
              // A good value may still have no effect without another attribute.
              isRefused ||= detail.message.startsWith(`${name}="${value}"`) && !detail.message.includes("no effect");
            });
            board.setAttribute(name, value);
            document.body.append(board);
            await board.ready;
            board.remove();
            return isRefused;
          },
          [name, value],
        );
      for (const { name, pencilGames: row } of listed.attributes) {
        if (name === "level" && tag === "tic-tac-toe") continue;
        for (const value of [...row.values, row.default, row.minimum, row.maximum].filter((one) => one != null))
          assert.equal(await isRefused(name, value), false, `${name}="${value}"`);
        for (const value of row.maximum ? [row.minimum - 1, row.maximum + 1] : [])
          assert.equal(await isRefused(name, value), true, `${name}="${value}"`);
      }
    });

    test("the defaults that it lists are those in effect, and those that the properties read", async (t) => {
      const defaults = listed.attributes.filter(({ pencilGames }) => pencilGames.default !== null);
      const { game } = await open(t, `<${tag}></${tag}>`);
      for (const { fieldName, pencilGames } of defaults)
        assert.equal(await game.evaluate((element, name) => String(element[name]), fieldName), pencilGames.default);
      const { size, strategy, opponent, players } = await game.evaluate((element) => element.state);
      const of = Object.fromEntries(defaults.map(({ name, pencilGames }) => [name, pencilGames.default]));
      assert.deepEqual(
        [String(size.rows), strategy, opponent, players[0]],
        [of.size, of.strategy, of.opponent, of.first],
      );
    });

    test("it lists every event and part", async (t) => {
      assert.deepEqual({ parts: names(listed.cssParts), events: names(listed.events) }, await tour(t, tag, match));
    });

    test("it lists every custom property", () => {
      const used = readFileSync(join(DIST, `${tag}.js`), "utf8").match(/--pg-[a-z-]+/g);
      assert.deepEqual(names(listed.cssProperties), [...new Set(used)].sort());
    });

    test("it describes all that it lists, and the slot", () => {
      const all = ["attributes", "members", "events", "slots", "cssProperties", "cssParts"].flatMap(
        (key) => listed[key],
      );
      assert.deepEqual(names(all.filter(({ description }) => !description)), []);
      assert.deepEqual(names(listed.slots), [""]);
    });
  });
}
