// Compiles the crate with one script's features, down to the glue and the packed bytes that go inside that script.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { ROOT, output, run, say, stop } from "../setup/shell.mjs";
import { reshapeGlue } from "./glue.mjs";
import { WASM, cargo, ensureWasmBindgen } from "../toolchain.mjs";

/** What Rust's wasm target uses. The stripped module no longer says so itself. */
const FEATURES = [
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

/** Inlining every function that has one caller makes the module shorter, but it then compresses worse. */
const PASSES = [
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=30",
  "--strip-target-features",
  "--minify-imports-and-exports-and-modules",
];

/** One module with everything in it serves every script, compiled incrementally and not made small. */
const IS_QUICK = Boolean(process.env.QUICK);
const PROFILE = IS_QUICK ? "quick" : "release";

function fingerprint(variant) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).map((file) => join("src", file));
  const hash = createHash("sha256")
    .update(JSON.stringify(variant))
    .update(output("rustc", ["--version"]));
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/build/wasm.mjs",
    "scripts/build/glue.mjs",
    ...sources.sort(),
  ]) {
    if (statSync(join(ROOT, file)).isFile()) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

async function compile({ features, level }, folder) {
  // Panic messages name source files, and must not name the machine that built them.
  const registry = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const options = ["--locked", "--quiet", "--no-default-features", "--features", features];
  const { target_directory: target } = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  cargo(["fetch", "--locked", "--quiet", "--target", WASM]);
  const indexes = existsSync(registry) ? readdirSync(registry) : [];
  const flags = indexes.map((index) => `--remap-path-prefix=${join(registry, index)}=`);
  cargo(["rustc", "--lib", "--crate-type=cdylib", `--profile=${PROFILE}`, "--target", WASM, ...options], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"), CARGO_PROFILE_RELEASE_OPT_LEVEL: level },
  });

  const strip = [
    "--no-typescript",
    "--remove-name-section",
    "--remove-producers-section",
    "--omit-default-module-path",
  ];
  const built = join(target, WASM, PROFILE, "pencil_games.wasm");
  run("wasm-bindgen", [built, "--target=no-modules", "--out-dir", folder, "--out-name=glue", ...strip]);
  if (IS_QUICK) {
    writeFileSync(join(folder, "instantiate.js"), reshapeGlue(readFileSync(join(folder, "glue.js"), "utf8")));
    writeFileSync(join(folder, "module.deflated"), deflateSync(readFileSync(join(folder, "glue_bg.wasm"))));
    return;
  }
  const module = join(folder, "module.wasm");
  const optimised = output(
    "wasm-opt",
    [join(folder, "glue_bg.wasm"), "-o", module, ...PASSES, ...FEATURES.map((name) => `--enable-${name}`)],
    { stdio: ["ignore", "pipe", 2] },
  );
  const names = JSON.parse(optimised ?? stop("wasm-opt failed."));
  writeFileSync(join(folder, "instantiate.js"), reshapeGlue(readFileSync(join(folder, "glue.js"), "utf8"), names));
  writeFileSync(join(folder, "module.deflated"), await zopfli.zlibAsync(readFileSync(module), { numiterations: 5 }));
}

export async function buildWasm(name, features) {
  ensureWasmBindgen();
  if (IS_QUICK) [name, features] = ["quick", "elements,engine,dots,tictactoe"];
  // Only the dots-and-boxes solver needs speed more than it needs to be small.
  const variant = { features, level: features.includes("dots") ? "s" : "z" };
  const folder = join(ROOT, "build", name);
  const [stamp, expected] = [join(folder, "stamp"), fingerprint(variant)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== expected) {
    say(`compiling the wasm for ${name}`);
    await compile(variant, folder);
    writeFileSync(stamp, expected);
  }
  return {
    glue: readFileSync(join(folder, "instantiate.js"), "utf8"),
    packed: readFileSync(join(folder, "module.deflated")).toString("base64"),
  };
}
