// A seeded walk through moves, reloads, attribute changes, second tabs and storage faults, checked against a model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, open, place, ready, reload } from "../support/chromium.mjs";
import { Model, picker } from "../support/model.mjs";

const KEY = "pencil-games:tic-tac-toe:walk";

/** The fault is switched by the test. The page remembers its `strategy`, as an app would. */
function init() {
  const { getItem, setItem } = Storage.prototype;
  const failing = (real, faults) =>
    function (...args) {
      if (faults.includes(window.fault)) throw new DOMException("refused");
      return real.apply(this, args);
    };
  window.rawItem = (key) => getItem.call(localStorage, key);
  Storage.prototype.getItem = failing(getItem, ["blocked"]);
  Storage.prototype.setItem = failing(setItem, ["blocked", "full"]);
}

const BODY = `<tic-tac-toe opponent="human" storage-key="walk"></tic-tac-toe>
  <script>document.body.firstChild.setAttribute("strategy", localStorage.strategy ?? "medium")</script>`;

for (const start of [1, 2, 3]) {
  test(`no acknowledged move or result is lost or counted twice, seed ${start}`, async (t) => {
    const pick = picker(start);
    const { page } = await open(t, BODY, { init, viewport: { width: 400, height: 800 }, reducedMotion: "reduce" });
    const [model, tabs, done] = [new Model(), [page], new Set()];
    const game = (tab) => tab.locator("tic-tac-toe");
    const call = (tab, method) => game(tab).evaluate((element, name) => element[name](), method);

    /** Tabs share storage through another process, so each step waits until all of them see the same. */
    async function expectModel(writer, readers) {
      const text = await writer.evaluate((key) => window.rawItem(key), KEY);
      for (const tab of readers) {
        const agrees = ([key, saved, expected]) => {
          const { moves, tally } = document.body.firstChild.state;
          return window.rawItem(key) === saved && JSON.stringify([moves, tally]) === expected;
        };
        await tab.waitForFunction(agrees, [KEY, text, JSON.stringify([model.moves, model.tally])], { polling: 10 });
      }
    }

    async function move(tab) {
      if (model.result) {
        model.restart();
        await button(game(tab), "Rematch").click();
      }
      const square = pick(model.free);
      model.play(square);
      await place(game(tab), square).click();
    }

    const steps = {
      move,
      async undo(tab) {
        if (model.moves.pop()) await call(tab, "undo");
      },
      async abandon(tab) {
        model.restart();
        await call(tab, "newGame");
      },
      reload,
      async toggleTab() {
        if (tabs.length > 1) return tabs.shift().close();
        const url = tabs[0].url();
        tabs.push(await page.context().newPage());
        await tabs[1].goto(url);
        await ready(tabs[1]);
      },
      async changeAttribute() {
        model.restart();
        const strategy = (await game(tabs[0]).getAttribute("strategy")) === "easy" ? "medium" : "easy";
        for (const tab of tabs)
          await game(tab).evaluate((element, value) => (localStorage.strategy = element.strategy = value), strategy);
        await move(tabs[0]);
      },
      async fault(tab) {
        await tab.evaluate((fault) => (window.fault = fault), pick(["blocked", "full"]));
        for (let count = pick([1, 3, 9]); count > 0; count--) await move(tab);
        await expectModel(tab, [tab]);
        await tab.evaluate(() => delete window.fault);
        await (pick([true, false]) ? button(game(tab), "Try saving again").click() : move(tab));
      },
      async clear(tab) {
        await tab.evaluate((key) => localStorage.removeItem(key), KEY);
        // What was deleted never returns.
        for (const result of Object.keys(model.tally)) model.tally[result] = 0;
        await move(tab);
      },
      async damage(tab) {
        await tab.evaluate((key) => (localStorage[key] = "{"), KEY);
        await move(tab);
        assert.equal(await tab.evaluate((key) => localStorage[key], KEY), "{");
        await button(game(tab), "Discard saved match").click();
      },
    };

    await move(page);
    let mostResults = 0;
    for (let step = 0; step < 70 || done.size < Object.keys(steps).length; step++) {
      const [name, tab] = [pick([...Object.keys(steps), ...Array(5).fill("move")]), pick(tabs)];
      await steps[name](tab);
      done.add(name);
      mostResults = Math.max(mostResults, model.tally.first + model.tally.second + model.tally.draws);
      await expectModel(tabs.includes(tab) ? tab : tabs[0], tabs).catch((cause) => {
        throw new Error(`after step ${step}, ${name}, a tab does not show ${JSON.stringify(model)}`, { cause });
      });
    }
    assert.ok(mostResults > 0, "the walk must finish a match");
  });
}
