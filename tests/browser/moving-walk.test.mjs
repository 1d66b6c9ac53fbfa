// A seeded walk through changes of attributes, `id`, address and area, checked against a model of what must be stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, open, place, reload, server } from "../support/chromium.mjs";
import { call, codes, pair, set } from "../support/games.mjs";
import { Model, picker } from "../support/model.mjs";
import { html } from "../support/server.mjs";

/** The rules of `docs/saving.md`, for a board with an `id`. */
class Saves {
  /** For each area and key: a tally, and a match for each value of `strategy`. */
  saves = new Map();

  constructor(element) {
    this.element = element;
    this.open();
  }

  get place() {
    const { storage, storageKey, path, id } = this.element;
    return `${storage} pencil-games:tic-tac-toe:${storageKey ?? `${path}#${id}`}`;
  }

  /** Shows what a reload would. */
  open() {
    [this.held, this.isInPlay, this.shown] = [this.place, false, new Set([this.element.strategy])];
    const save = this.saves.get(this.held);
    this.match = save?.matches[this.element.strategy] ?? new Model(save?.tally);
  }

  write() {
    const matches = { ...this.saves.get(this.held)?.matches, [this.element.strategy]: this.match };
    this.saves.set(this.held, { tally: this.match.tally, matches });
    this.isInPlay = true;
    this.shown.add(this.element.strategy);
  }

  change(name, value) {
    if (this.element[name] === value) return;
    this.element[name] = value;
    if (!this.isInPlay || name === "storageKey" || (name === "strategy" && this.place !== this.held)) {
      this.open();
    } else if (name === "strategy") {
      this.match = new Model(this.match.tally);
      // A match that nobody has played in replaces only one that this board has shown.
      if (this.shown.has(value) || !this.saves.get(this.held).matches[value]) this.write();
    }
  }

  /** In the shape of `observe`. */
  get expected() {
    const stored = [...this.saves].flatMap(([where, { tally, matches }]) =>
      Object.entries(matches).map(([strategy, { moves }]) => [where, strategy, moves.join(" "), Object.values(tally)]),
    );
    return { moves: this.match.moves, tally: this.match.tally, stored: stored.map(String).sort() };
  }
}

function observe({ state: { moves, tally } }) {
  const stored = Object.entries({ local: localStorage, session: sessionStorage }).flatMap(([area, store]) =>
    Object.entries(store).flatMap(([key, text]) => {
      const save = JSON.parse(text);
      const [{ first, second, draws } = { first: 0, second: 0, draws: 0 }] = save.tallies.pairs;
      const counts = [first, second, draws];
      return [save, ...save.others].map((one) => [
        `${area} ${key}`,
        one.attributes.split(",")[2],
        one.match.moves,
        counts,
      ]);
    }),
  );
  return { moves, tally, stored: stored.map(String).sort() };
}

const VALUES = {
  id: ["a", "b"],
  storageKey: [null, null, "one", "two"],
  strategy: ["easy", "medium"],
  path: ["/here.html", "/there.html"],
  storage: ["local", "session"],
};

/** Changes that keep the match, and changes that only set it aside until they are taken back. */
const HARMLESS = [
  { names: "Ada, Bo" },
  { marks: "b2" },
  { seed: 3 },
  { delay: 0 },
  { label: "A" },
  { coordinates: true },
];
const DETOURS = [{ readOnly: true }, { readOnly: true, position: "a1 a2 b1 b2" }, { size: 9 }, { position: "z9" }];

for (const start of [1, 2]) {
  test(`every save holds what the model says, seed ${start}`, async (t) => {
    const pick = picker(start);
    const element = { id: "a", storageKey: null, strategy: "easy", path: "/here.html", storage: "local" };
    const { page, game } = await open(t, "", { viewport: { width: 400, height: 800 }, reducedMotion: "reduce" });
    const [model, done] = [new Saves(element), new Set()];

    async function change(name, value = pick(VALUES[name])) {
      model.change(name, value);
      if (name === "path") await page.evaluate((path) => history.pushState(null, "", path), value);
      else await set(game, { [name]: value });
    }

    async function move() {
      if (model.match.result) {
        model.match.restart();
        await button(game, "Rematch").click();
      }
      const square = pick(model.match.free);
      model.match.play(square);
      model.write();
      await place(game, square).click();
    }

    async function tryOut(properties) {
      await set(game, properties);
      if (properties.readOnly) await call(game, "play", "c1");
      await set(game, Object.fromEntries(Object.keys(properties).map((name) => [name, null])));
    }

    const steps = {
      async moves() {
        for (let count = pick([1, 4, 7]); count > 0; count--) await move();
      },
      async reload() {
        const { id, storageKey, strategy, storage, path } = element;
        const more = `id="${id}" strategy="${strategy}" storage="${storage}"`;
        server.add(html(pair(storageKey ? `${more} storage-key="${storageKey}"` : more)), { path });
        await reload(page);
        model.open();
      },
      id: () => change("id"),
      address: () => change("path"),
      key: () => change("storageKey"),
      strategy: () => change("strategy"),
      async area() {
        if (!model.isInPlay) return change("storage");
        await set(game, { storage: "none" });
        await move();
        await set(game, { storage: element.storage });
      },
      harmless: () => tryOut(pick(HARMLESS)),
      detour: () => tryOut(pick(DETOURS)),
    };

    await page.evaluate((path) => history.pushState(null, "", path), element.path);
    await steps.reload();
    const trail = [];
    while (trail.length < 80 || done.size < Object.keys(steps).length) {
      trail.push(pick(Object.keys(steps)));
      await steps[trail.at(-1)]();
      done.add(trail.at(-1));
      assert.deepEqual(await game.evaluate(observe), model.expected);
      assert.ok(
        (await codes(page)).every((code) => code === "bad-setting"),
        trail.join(" "),
      );
    }
    assert.ok(model.saves.size >= 3, "the walk must reach several keys");
    assert.ok([...model.saves.values()].some(({ tally }) => tally.first + tally.second + tally.draws > 0));
  });
}
