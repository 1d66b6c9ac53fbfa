import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST } from "../support/package.mjs";

/** A guard against accidents, such as a heavy dependency. If a feature needs more room, raise the limit. */
const LIMITS = { "tic-tac-toe.js": 165_000, "dots-and-boxes.js": 240_000, "pencil-games.js": 255_000 };

for (const [file, limit] of Object.entries(LIMITS)) {
  test(`${file} is at most ${limit / 1000} kB gzipped`, (t) => {
    const { length } = gzipSync(readFileSync(join(DIST, file)));
    t.diagnostic(`${length} bytes`);
    assert.ok(length <= limit, `it is ${length} bytes`);
  });
}
