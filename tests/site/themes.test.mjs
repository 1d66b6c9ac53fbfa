import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { THEMES } from "../support/themes.mjs";
import { site, visit } from "./site.mjs";

function look(game) {
  return game.evaluate(({ shadowRoot }) => {
    const style = (part) => getComputedStyle(shadowRoot.querySelector(`[part~=${part}]`));
    const { backgroundColor, fontFamily, borderRadius } = style("game");
    return { backgroundColor, fontFamily, borderRadius, ink: style("token").borderColor };
  });
}

test("the themes on the home page differ from the default and from each other", async (t) => {
  const page = await visit(t, "");
  const games = [page.locator(GAMES).first(), ...(await page.locator("[class^=theme-]").all())];
  const looks = await Promise.all(games.map(look));
  assert.equal(looks.length, 4);
  for (const trait of Object.keys(looks[0])) assert.equal(new Set(looks.map((one) => one[trait])).size, 4, trait);
});

test("the builder offers each published theme", async (t) => {
  const page = await visit(t, "builder.html");
  const offered = await page.locator("#theme option").evaluateAll((options) => options.map(({ value }) => value));
  assert.deepEqual(offered.sort(), ["", ...THEMES]);
});

test("the address that earlier snippets link to has the published theme", async () => {
  for (const theme of THEMES) {
    const response = await fetch(`${site.url}/themes/${theme}.css`);
    assert.equal(await response.text(), readFileSync(join(DIST, "themes", `${theme}.css`), "utf8"));
  }
});
