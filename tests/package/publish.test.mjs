import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { TARBALL, attempt, emptyFolder, run, tool, write } from "../support/project.mjs";
import { serve } from "../support/server.mjs";

test("publint has nothing to say, not even a suggestion", async () => {
  assert.match(await run(ROOT, tool("publint"), ["run", TARBALL, "--strict"]), /All good!/);
});

test("attw finds the types of every entry", async () => {
  // A style sheet has no types.
  const entries = ["--include-entrypoints", "locales/de", "--exclude-entrypoints", "pencil-games.css"];
  assert.match(await run(ROOT, tool("attw"), [TARBALL, "--no-definitely-typed", ...entries]), /No problems found/);
});

test("a dry run of npm publish warns of nothing, and lists only what is meant to ship", async (t) => {
  // An empty registry of the test's own, so that the result does not depend on what has been released.
  const registry = await serve();
  t.after(() => registry.close());
  const folder = emptyFolder();
  write(folder, { ".npmrc": `${registry.origin.slice("http:".length)}/:_authToken=none` });
  const args = ["publish", TARBALL, "--dry-run", "--json", "--registry", registry.origin, "--userconfig", ".npmrc"];
  const { code, stdout, stderr } = await attempt(folder, "npm", [...args, "--no-update-notifier"]);

  assert.equal(code, 0, stderr);
  assert.doesNotMatch(stderr, /npm (warn|error)/);
  const report = JSON.parse(stdout);
  const paths = (report["pencil-games"] ?? report).files.map(({ path }) => path);
  const entries = [
    "pencil-games.js",
    "dots-and-boxes.js",
    "tic-tac-toe.js",
    "embed.html",
    "locales/de.js",
    "pencil-games.css",
    "themes/ink.css",
  ];
  for (const path of ["LICENSE", ...entries.map((entry) => `dist/${entry}`)]) assert.ok(paths.includes(path), path);
  const expected =
    /^(LICENSE|README\.md|package\.json|dist\/third-party-licences\.txt|dist\/.+\.(js|d\.ts|css|html|json))$/;
  assert.deepEqual(
    paths.filter((path) => !expected.test(path)),
    [],
  );
});
