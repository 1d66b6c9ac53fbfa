import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { GAMES, button, ready, server } from "../support/chromium.mjs";
import { SCRIPT, html } from "../support/server.mjs";
import { assertAccessible, site, visit } from "./site.mjs";

const THEMES = readdirSync(join(site.folder, "themes")).map((file) => basename(file, ".css"));

/** Between them: both players' boxes and marks, a winning row, coordinates, every control and a review. */
const BOARDS = `
  <dots-and-boxes size="2" coordinates position="a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 b3-c3 b2-b3 b2-c2"></dots-and-boxes>
  <tic-tac-toe opponent="human" position="a1 a2 b1 b2"></tic-tac-toe>
  <tic-tac-toe readonly controls="review" position="a1 b2 c3 c1 a3 a2 b3"></tic-tac-toe>`;

function css(theme) {
  return readFileSync(join(site.folder, "themes", `${theme}.css`), "utf8");
}

async function showBoards(t, theme, options) {
  const page = await visit(t, "play.html", options);
  const head = `${SCRIPT}<link rel="stylesheet" href="${site.url}/themes/${theme}.css">`;
  await page.goto(server.add(html(BOARDS.replace(/<[\w-]+/g, `$& class="theme-${theme}"`), { head })));
  await ready(page);
  return page;
}

function look(game) {
  return game.evaluate(({ shadowRoot }) => {
    const style = (part) => getComputedStyle(shadowRoot.querySelector(`[part~=${part}]`));
    const { backgroundColor, fontFamily, borderRadius } = style("game");
    return { backgroundColor, fontFamily, borderRadius, ink: style("token").borderColor };
  });
}

test("the themes on the home page differ from the default and from each other", async (t) => {
  const page = await visit(t, "");
  const games = [page.locator(GAMES).first(), ...THEMES.map((theme) => page.locator(`.theme-${theme}`))];
  const looks = await Promise.all(games.map(look));
  assert.equal(looks.length, 4);
  for (const trait of Object.keys(looks[0])) assert.equal(new Set(looks.map((one) => one[trait])).size, 4, trait);
});

for (const theme of THEMES) {
  test(`every property and part that ${theme} sets is one that the elements have`, async (t) => {
    const page = await showBoards(t, theme);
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

  test(`${theme} keeps its contrast, whatever the page's scheme`, async (t) => {
    const page = await showBoards(t, theme);
    const [dots, tictactoe, replay] = await page.locator(GAMES).all();
    await button(dots, "Settings").click();
    await dots.evaluate((game) => game.hint());
    await tictactoe.evaluate((game) => game.play("c1"));
    await button(tictactoe, "How to play").click();
    await replay.evaluate((game) => game.review());
    await replay.getByRole("slider").fill("3");
    await button(replay, "All moves").click();
    await replay.locator("[part~=result]").first().waitFor();
    for (const scheme of ["light", "dark"]) {
      await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
      await assertAccessible(page, { runOnly: ["color-contrast"] });
    }
  });
}
