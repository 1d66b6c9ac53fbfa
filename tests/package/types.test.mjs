// Compiles the code in consumers/. A line that is marked as wrong fails the compilation unless it is refused.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { attempt, createProject, tool } from "../support/project.mjs";

const template = fileURLToPath(new URL("consumers", import.meta.url));

const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: false,
  noEmit: true,
  target: "es2022",
  module: "preserve",
  lib: ["es2022", "dom"],
  types: [],
};

const CASES = {
  "a page that narrows the state": { file: "narrowing.ts" },
  "a page with a script tag": { file: "script.ts" },
  "a page with no framework": { file: "dom.ts" },
  "a page with Node's module resolution": { file: "dom.ts", options: { module: "nodenext" } },
  "a page with React installed, but not its types": { file: "dom.ts", linked: ["react"] },
  "a Node program without the DOM's types": {
    file: "engine.ts",
    linked: ["@types/node"],
    options: { module: "nodenext", lib: ["es2022"], types: ["node"] },
  },
  "a React app": { file: "react.tsx", linked: ["react", "@types/react"], options: { jsx: "react-jsx" } },
  "a Vue app": { file: "App.vue", linked: ["vue"], compiler: "vue-tsc" },
};

for (const [name, { file, linked, options, compiler = "tsc" }] of Object.entries(CASES)) {
  test(`${name} compiles, and wrong usage does not`, async () => {
    const config = {
      compilerOptions: { ...STRICT, ...options },
      vueCompilerOptions: { strictTemplates: true },
      files: [file],
    };
    const project = await createProject({ template, linked, files: { "tsconfig.json": config } });
    assert.deepEqual(await attempt(project, tool(compiler), ["--project", "."]), { code: 0, stdout: "", stderr: "" });
  });
}

test("an editor has a comment to show for every property, attribute and event", async () => {
  const source = `
    import type { GameAttributes, GameEventMap, TicTacToeElement } from "pencil-games";
    type Properties = Omit<TicTacToeElement, keyof HTMLElement>;
    type Attributes = GameAttributes;
    type Events = GameEventMap;`;
  const file = join(await createProject({ files: { "hover.ts": source } }), "hover.ts");
  const program = ts.createProgram([file], { module: ts.ModuleKind.Preserve, types: [] });
  const checker = program.getTypeChecker();
  const [properties, attributes, events] = program
    .getSourceFile(file)
    .statements.filter(ts.isTypeAliasDeclaration)
    .map(({ type }) => checker.getTypeFromTypeNode(type).getProperties())
    .map((members) => new Map(members.map((one) => [one.name, one.getDocumentationComment(checker)[0]?.text])));

  assert.match(properties.get("readOnly"), /^Makes a diagram/);
  assert.equal(attributes.get("storageKey"), attributes.get("storage-key"));
  assert.equal(events.get("gameover"), "The match has ended.");
  const uncommented = [...properties, ...attributes, ...events].filter(([, comment]) => !comment);
  assert.deepEqual(uncommented, []);
});
