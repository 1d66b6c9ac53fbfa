// The published themes: each styles only what exists, and meets the contrast of WCAG's level AA.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { GAMES, open, reload } from "../support/chromium.mjs";
import { contrast } from "../support/colors.mjs";
import { DIST } from "../support/package.mjs";
import { SCRIPT } from "../support/server.mjs";
import { tour, tourMore, tourStudy } from "../support/states.mjs";
import { THEMES } from "../support/themes.mjs";

/** Between them: both players' boxes and marks, a winning row, coordinates, every control and a review. */
const BOARDS = `
  <dots-and-boxes size="2" coordinates position="a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 b3-c3 b2-b3 b2-c2"></dots-and-boxes>
  <tic-tac-toe opponent="human" position="a1 a2 b1 b2"></tic-tac-toe>
  <tic-tac-toe readonly controls="review" position="a1 b2 c3 c1 a3 a2 b3"></tic-tac-toe>`;

/**
 * What is drawn on what, by the names of the `--pg-*` properties, and the least contrast: 4.5 for text and 3 for shapes.
 * axe measures neither shapes nor text that lies over the board.
 */
const PAIRS = [
  [["text", "muted"], ["background", "board-background"], 4.5],
  [["on-color"], ["text", "one", "two", "focus", "marks"], 4.5],
  [["one", "two"], ["background"], 4.5],
  [["one", "two", "guide", "dot", "focus", "marks"], ["board-background"], 3],
  [["focus"], ["background"], 3],
];

function css(theme) {
  return readFileSync(join(DIST, "themes", `${theme}.css`), "utf8");
}

/** The page has the opposite `color-scheme`, so that a colour that the theme leaves to the page shows up. */
function openThemed(t, theme, boards) {
  const scheme = css(theme).includes("color-scheme: dark") ? "light" : "dark";
  const head = `${SCRIPT}<link rel="stylesheet" href="/dist/themes/${theme}.css"><style>html { color-scheme: ${scheme} }</style>`;
  return open(t, boards.replace(/<[\w-]+/g, `$& class="theme-${theme}"`), { head, reducedMotion: "reduce" });
}

/** The computed colours of these `--pg-*` properties, by name. One that the theme does not set is transparent. */
function palette(game, names) {
  return game.evaluate((element, given) => {
    const probe = element.shadowRoot.appendChild(document.createElement("span"));
    const read = (name) => (
      (probe.style.backgroundColor = `var(--pg-${name})`),
      getComputedStyle(probe).backgroundColor
    );
    return Object.fromEntries(given.map((name) => [name, read(name)]));
  }, names);
}

for (const theme of THEMES) {
  test(`every property and part that ${theme} sets is one that the elements have`, async (t) => {
    const { page } = await openThemed(t, theme, BOARDS);
    const { styles, parts } = await page.locator(GAMES).evaluateAll((games) => ({
      styles: games
        .flatMap(({ shadowRoot }) => [...shadowRoot.adoptedStyleSheets, ...shadowRoot.styleSheets])
        .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
        .join(),
      parts: games.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")].map(({ part }) => [...part])),
    }));
    const properties = css(theme).match(/--pg-[\w-]+/g);
    assert.deepEqual(
      properties.filter((property) => !new RegExp(`var\\(${property}[,)]`).test(styles)),
      [],
    );
    for (const [selector, names] of css(theme).matchAll(/::part\((.+?)\)/g))
      assert.ok(
        parts.some((part) => names.split(" ").every((name) => part.includes(name))),
        selector,
      );
  });

  test(`${theme}'s text and shapes stand out from what they are drawn on`, async (t) => {
    const { game } = await openThemed(t, theme, `<tic-tac-toe readonly position="a1 a2 b1 b2 c1"></tic-tac-toe>`);
    const colors = await palette(game, ["win", ...PAIRS.flatMap(([inks, grounds]) => [...inks, ...grounds])]);
    const mark = game.locator("[part~=winning]").first();
    colors["winning mark"] = await mark.evaluate((node) => getComputedStyle(node).color);
    for (const [inks, grounds, least] of [...PAIRS, [["winning mark"], ["win"], 3]]) {
      for (const [ink, ground] of inks.flatMap((one) => grounds.map((other) => [one, other]))) {
        const ratio = contrast(colors[ink], colors[ground]);
        assert.ok(ratio >= least, `${ink} on ${ground} is ${ratio.toFixed(2)} to 1`);
      }
    }
  });

  for (const tag of GAMES.split(", ")) {
    test(`axe finds no low contrast in any state of ${tag} in ${theme}`, async (t) => {
      const { page, game } = await openThemed(t, theme, `<${tag} seed="1" delay="0" coordinates></${tag}>`);
      const found = [];
      const audit = async (state) => {
        if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
        const options = { runOnly: ["color-contrast"], resultTypes: ["violations"] };
        const { violations } = await page.evaluate((given) => window.axe.run(given), options);
        for (const { html, failureSummary } of violations.flatMap(({ nodes }) => nodes))
          found.push(`${state}: ${html} ${failureSummary}`);
      };
      await tour(page, game, audit);
      for (const walk of [tourMore, tourStudy]) {
        await page.evaluate(() => localStorage.clear());
        await reload(page);
        await walk(page, game, audit);
      }
      assert.deepEqual(found, []);
    });
  }
}
