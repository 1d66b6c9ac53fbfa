// Writes js/wasm/protocol.ts from the Rust types in src/protocol/. With `--check`, it fails if that file is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, output, stop } from "./setup/shell.mjs";
import { ensureRust } from "./toolchain.mjs";

const FILE = join(ROOT, "js/wasm/protocol.ts");

ensurePackages();
ensureRust();
const { format, resolveConfig } = await import("prettier");

const options = ["--locked", "--quiet", "--no-default-features", "--features=types", "--example=types"];
// It runs once, so it is not worth optimising.
const env = { ...process.env, CARGO_PROFILE_DEV_OPT_LEVEL: "0" };
const printed = output("cargo", ["run", ...options], { env, stdio: ["ignore", "pipe", 2] });
// The examples in doc comments are Rust.
const declarations = printed?.replace(/ \*\n \* ```[\s\S]*?```\n/g, "");
const text = await format(declarations ?? stop("The types could not be generated."), {
  ...(await resolveConfig(FILE)),
  filepath: FILE,
});

if (!process.argv.includes("--check")) writeFileSync(FILE, text);
else if (readFileSync(FILE, "utf8") !== text) stop("js/wasm/protocol.ts is out of date.", "npm run types");
