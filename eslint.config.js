import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { floor } from "./scripts/floor/script-rule.mjs";

export default defineConfig(
  { ignores: ["build", "dist", "target"] },
  js.configs.recommended,
  // Tests and benchmarks hand functions to the browser to run.
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["demo/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["demo/**"],
    ignores: ["demo/js/address.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "replaceState", message: "Safari throws after 100 calls in 30 seconds. Use replaceAddress." },
      ],
    },
  },
  {
    files: ["js/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // What runs in visitors' browsers may use only what the oldest in package.json's `browserslist` have.
  {
    files: ["js/**/*.ts", "demo/js/**/*.js"],
    ignores: ["js/cli/**"],
    plugins: { floor },
    languageOptions: { parser: typescript.parser, parserOptions: { projectService: true } },
    rules: { "floor/no-newer-api": "error" },
  },
);
