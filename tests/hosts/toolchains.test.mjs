// Tools that rewrite the package's code, and test runners with a DOM of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import babel from "@babel/core";
import esbuild from "esbuild";
import { createInstrumenter } from "istanbul-lib-instrument";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { open, server, settled } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { watchWorkers } from "../support/probes.mjs";
import { createProject, run, tool } from "../support/project.mjs";

const REWRITERS = {
  "esbuild with --keep-names": (code) => esbuild.transformSync(code, { keepNames: true, minify: true }).code,
  "Babel's preset-env with no targets": (code) =>
    babel.transformSync(code, { cwd: ROOT, compact: true, presets: [["@babel/preset-env", { modules: false }]] }).code,
  "Istanbul's instrumentation": (code) => createInstrumenter({ esModules: true }).instrumentSync(code, "game.js"),
};

const { position } = readFileSync(new URL("../fixtures/solved-positions.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row))
  .find((row) => row.undrawn === 42);
const LONG_THINK = `<dots-and-boxes size="5" strategy="expert" first="computer" seed="4" position="${position}">`;

for (const [index, [name, rewrite]] of Object.entries(REWRITERS).entries()) {
  test(`after ${name}, the computer still thinks in a worker`, async (t) => {
    const code = rewrite(readFileSync(join(DIST, "modules/dots-and-boxes.js"), "utf8"));
    const head = `<script type="module" src="${server.add(code, { path: `/rewritten-${index}.js` })}"></script>`;
    const { page, game } = await open(t, `${LONG_THINK}</dots-and-boxes>`, { head, init: watchWorkers });
    await settled(game);
    assert.ok(await page.evaluate(() => window.workers.answered > 0));
  });
}

for (const environment of ["jest-environment-jsdom", "@happy-dom/jest-environment"]) {
  test(`Jest's tests pass in ${environment}`, async () => {
    const template = fileURLToPath(new URL("apps/jest", import.meta.url));
    const project = await createProject({ template, linked: [environment] });
    const config = { testEnvironment: environment, testMatch: ["**/fallback.cjs"], transform: {} };
    const report = await run(project, tool("jest"), ["--json", "--runInBand", "--config", JSON.stringify(config)]);
    assert.equal(JSON.parse(report).numPassedTests, 2);
  });
}
