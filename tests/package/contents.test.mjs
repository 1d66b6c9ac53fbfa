import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { unpack as unpackWasm } from "../../scripts/build/pack.mjs";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { DIST, PACKAGE } from "../support/package.mjs";

/** A file's own text, and its wasm, which is inside it in base64. */
function unpack(file) {
  const [text, packed] = [readFileSync(join(DIST, file), "latin1"), /[A-Za-z0-9+/]{10000,}=*/g];
  const modules = (text.match(packed) ?? []).map(unpackWasm);
  return { shell: text.replace(packed, ""), wasm: Buffer.concat(modules).toString("latin1"), modules };
}

/** Names, messages and styles that only one game has. Every shell has the one table of attributes, for both games. */
const OWN = {
  "dots-and-boxes": {
    shell: ['tag:"dots-and-boxes"', "dots.title", "Crafty", "--pg-dot", "data-vertical"],
    wasm: ["dots-and-boxes", "crafty", "expert", "declines-two", "data-vertical"],
  },
  "tic-tac-toe": {
    shell: ['tag:"tic-tac-toe"', "tictactoe.title", "Unbeatable", "data-winning"],
    wasm: ["tic-tac-toe", "unbeatable", "stops-fork", "data-winning"],
  },
};

for (const game of Object.keys(OWN)) {
  for (const file of [`${game}.js`, `modules/${game}.js`]) {
    test(`${file} holds its own game and nothing of the other`, () => {
      const unpacked = unpack(file);
      for (const [owner, layers] of Object.entries(OWN)) {
        for (const [layer, words] of Object.entries(layers)) {
          const found = words.filter((word) => unpacked[layer].includes(word));
          assert.deepEqual(found, owner === game ? words : [], `words of ${owner} in the ${layer}`);
        }
      }
    });
  }
}

for (const file of ["pencil-games.js", "dots-and-boxes.js", "tic-tac-toe.js", "engine.js"]) {
  test(`${file} holds one wasm module, and is ASCII, so that no page's encoding can spoil it`, () => {
    const { shell, modules } = unpack(file);
    assert.deepEqual(modules.map(WebAssembly.validate), [true]);
    assert.equal(shell.match(/.{0,30}[\x80-\xff]/)?.[0], undefined);
  });
}

test("every script and theme starts with a line that gives its name, version and licence", () => {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  assert.ok(files.includes("pencil-games.js"));
  for (const file of files) {
    const [line] = readFileSync(join(DIST, file), "utf8")
      .replace(/^#!.*\n/, "")
      .split("\n", 1);
    assert.ok(line.startsWith(`/*! pencil-games ${version}. MIT licence.`) && line.endsWith("*/"), file);
  }
});

test("the licences of the crates inside the wasm ship with it, and no others", () => {
  const text = readFileSync(join(DIST, "third-party-licences.txt"), "utf8");
  const sections = new Map(text.split(/^== /m).map((section) => [section.split(" ")[0], section]));
  for (const crate of ["wasm-bindgen", "web-sys", "serde-wasm-bindgen", "talc"])
    assert.match(sections.get(crate), /Permission is hereby granted/, crate);
  assert.ok(!sections.has("wasm-bindgen-test"));
});

test("no file names a folder of the machine that built it", () => {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => statSync(join(DIST, file)).isFile());
  const folders = [ROOT, join(homedir(), ".cargo") + sep, join(homedir(), ".cache") + sep];
  assert.ok(files.includes("pencil-games.js"));
  for (const file of files) {
    const { shell, wasm } = unpack(file);
    assert.deepEqual(
      folders.filter((folder) => (shell + wasm).includes(folder)),
      [],
      file,
    );
  }
});
