// The two ways to get the package from its source.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { DIST } from "../support/package.mjs";
import { createProject, emptyFolder, run, runModule } from "../support/project.mjs";

/**
 * A clone reuses each wasm module that the checkout has compiled, but only if every source of it is the same. So a
 * source that git leaves out makes the clone compile for itself, and fail.
 */
const env = {
  PENCIL_GAMES_BUILD: join(ROOT, "build"),
  CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"),
};

/** A repository with the working tree as its one commit, so that what is not yet committed is tested too. */
async function commitWorkingTree() {
  const folder = emptyFolder();
  const git = (...args) => run(folder, "git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
  await git("init", "--quiet");
  await git("--work-tree", ROOT, "add", "--all");
  await git("commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "The working tree");
  return folder;
}

async function assertWorks(project) {
  const list = (folder) => readdirSync(folder, { recursive: true }).sort();
  assert.deepEqual(list(join(project, "node_modules/pencil-games/dist")), list(DIST));
  const source = `
    import "pencil-games";
    import { createGame } from "pencil-games/engine";
    const game = await createGame("dots-and-boxes", { size: 2, position: "a1-b1 a1-a2 a2-b2" });
    console.log(await game.choose({ strategy: "calm" }));`;
  assert.equal(await runModule(project, source), "b1-b2");
}

const repository = await commitWorkingTree();

test("installing from a git URL builds the package, and it works", async () => {
  await assertWorks(await createProject({ from: `git+${pathToFileURL(repository)}`, env }));
});

test("npm ci and npm pack in a fresh clone give a tarball that works", async () => {
  const clone = emptyFolder();
  await run(clone, "git", ["clone", "--quiet", repository, "."]);
  await run(clone, "npm", ["ci", "--prefer-offline", "--no-audit", "--no-fund"], env);
  const [{ filename }] = JSON.parse(await run(clone, "npm", ["pack", "--json"], { ...env, QUICK: "1" }));
  assert.ok(!existsSync(join(clone, "dist/.npmignore")), "packing ignores the wish for a quick build");

  await assertWorks(await createProject({ from: join(clone, filename) }));
  assert.equal(await run(clone, "git", ["status", "--porcelain"]), "");
});
