// The checks that hold the source to the oldest browsers. `hosts/floor.test.mjs` plays with newer features taken away.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import { lowerCss } from "../scripts/build/css.mjs";
import { findNewerStyles } from "../scripts/floor/style-check.mjs";
import { ROOT } from "../scripts/setup/shell.mjs";
import { importSource } from "./support/source.mjs";

test("no style sheet of the games or the site needs a newer browser", () => {
  const sheets = ["js", "demo"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".css"));
  assert.ok(sheets.length > 10);
  assert.deepEqual(
    sheets.flatMap((file) => findNewerStyles(lowerCss(file)).map((fault) => `${file}: ${fault}`)),
    [],
  );
});

test("the check of styles finds each kind of newer feature, unless @supports guards it", () => {
  for (const css of [
    "a:has(b) { color: red }",
    "a { height: 100dvh }",
    "a { height: 2lh }",
    "a { grid-template-rows: subgrid }",
    "a { field-sizing: content }",
    "a { width: round(1.5px, 1px) }",
    "@scope (a) { b { color: red } }",
  ]) {
    assert.match(findNewerStyles(css).join(), /is missing from/, css);
    assert.deepEqual(findNewerStyles(`@supports (color: red) { ${css} }`), [], css);
  }
});

for (const filePath of ["js/text.ts", "demo/js/dom.js"]) {
  test(`in ${filePath}, the lint refuses each kind of newer API, and no older one`, async () => {
    const newer = [
      "new Intl.Segmenter();",
      "[1].toSorted();",
      "new Uint8Array(1).toReversed();",
      "document.body.checkVisibility();",
      `document.querySelector("p")?.showPopover();`,
      `URL.canParse("");`,
      "AbortSignal.any([]);",
      "requestIdleCallback(() => 1);",
      "window.requestIdleCallback(() => 1);",
      "new Highlight();",
      "const { startViewTransition } = document;",
    ];
    const older = ["[1].at(0);", "document.body.replaceChildren();", "structuredClone(1);", "({ with: 1 }).with;"];
    const lines = [...newer, ...older, "export {};"];
    // With CI=true the parser would read the file from disk, not this text.
    const parserOptions = { disallowAutomaticSingleRunInference: true };
    const eslint = new ESLint({ cwd: ROOT, overrideConfig: { languageOptions: { parserOptions } } });
    const [{ messages }] = await eslint.lintText(lines.join("\n"), { filePath });
    const refused = messages.filter(({ ruleId }) => ruleId === "floor/no-newer-api").map(({ line }) => lines[line - 1]);
    assert.deepEqual(refused, newer);
  });
}

test("a name's initial is the grapheme that Intl.Segmenter finds", async () => {
  const { initial } = await importSource(`export * from "./js/messages/names.ts";`);
  const words = "ada E\u0301mile Z\u0335\u0321algo Юля عَلي שָׂרָה 語 𠮷田 ｶﾞｸ 한별 किरण क्षमा श्रेया প্রিয়া ஸ்ரீ น้ำ";
  const emoji = "👨‍👩‍👧👧 👍🏽👍 🇫🇷🇩🇪 🏴󠁧󠁢󠁷󠁬󠁳󠁿x ❤️‍🔥x 1️⃣2 🧑🏿‍🚀x";
  for (const name of [...`${words} ${emoji}`.split(" "), "한별".normalize("NFD")]) {
    const [{ segment }] = new Intl.Segmenter().segment(name);
    assert.equal(initial(name), segment.normalize().toUpperCase(), name);
  }
  assert.deepEqual(["", "ßa"].map(initial), ["", "ß"]);
});
