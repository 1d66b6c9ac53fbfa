import assert from "node:assert/strict";
import { readFileSync, readdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { which } from "../../scripts/setup/shell.mjs";
import { createProject, emptyFolder, runModule } from "../support/project.mjs";

// Node and npm are the only programs that these projects can find.
const env = { PATH: emptyFolder() };
symlinkSync(process.execPath, join(env.PATH, "node"));
symlinkSync(which("npm"), join(env.PATH, "npm"));
const project = await createProject({ env });

test("the tarball installs without Rust, and brings no other package", async () => {
  const installed = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["pencil-games"]);
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  assert.equal(packages["node_modules/pencil-games"].hasInstallScript, undefined);

  const source = `
    import { createGame } from "pencil-games/engine";
    const game = await createGame("tic-tac-toe", { position: "a1 a2 b1 b2" });
    console.log(await game.choose({ strategy: "unbeatable" }));`;
  assert.equal(await runModule(project, source, env), "c1");
});

for (const [entry, exported] of Object.entries({
  "pencil-games": "DotsAndBoxesElement,TicTacToeElement,registerTranslation",
  "pencil-games/dots-and-boxes": "DotsAndBoxesElement,registerTranslation",
  "pencil-games/tic-tac-toe": "TicTacToeElement,registerTranslation",
  "pencil-games/engine": "createGame,createPuzzle,readMatch,toSVG",
})) {
  test(`importing ${entry} in Node adds no global name, and lets the process end`, async () => {
    const source = `
      const before = Object.getOwnPropertyNames(globalThis);
      const exported = Object.keys(await import("${entry}")).join();
      const added = Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name));
      console.log(JSON.stringify({ exported, added }));`;
    assert.deepEqual(JSON.parse(await runModule(project, source, env)), { exported, added: [] });
  });
}

test("every translation can be imported in Node", async () => {
  const files = readdirSync(join(project, "node_modules/pencil-games/dist/locales"));
  const imports = files.map((file) => `import "pencil-games/locales/${basename(file, ".js")}";`);
  assert.equal(await runModule(project, `${imports.join("")} console.log("imported")`, env), "imported");
  assert.ok(files.includes("de.js"));
});
