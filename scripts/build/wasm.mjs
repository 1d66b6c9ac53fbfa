// Compiles the crate with one script's features, down to the glue and the packed bytes that go inside that script.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, output, run, say, stop } from "../setup/shell.mjs";
import { reshapeGlue } from "./glue.mjs";
import { IS_QUICK } from "./mode.mjs";
import { pack } from "./pack.mjs";
import { WASM, cargo, ensureBindgen, ensureRust } from "../toolchain.mjs";

/** What the module may use. The stripped module no longer says so itself. */
const FEATURES = [
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
  "simd",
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
  // Repeating a short expression compresses better than keeping it in a local.
  "--skip-pass=local-cse",
  // Functions of one module are alike, and deflate finds only what is near.
  "--reorder-functions-by-name",
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  // Alignments are only hints, and take no room when they are all the same.
  "--dealign",
  "--strip-producers",
  "--strip-target-features",
  "--minify-imports-and-exports-and-modules",
];

/** With less than the usual 1 MB of stack below the data, each address is a byte shorter. */
const STACK = "-Clink-arg=-zstack-size=917504";

/** Trades speed for size, which the dots-and-boxes solver cannot afford. */
function thriftyOptions(features) {
  if (features.includes("dots")) return [];
  const options = ["-disable-lsr", "-enable-pre=false", "-enable-load-pre=false"];
  // One `memory.copy` in place of a load and a store for every eight bytes. An older LLVM would refuse the option.
  const [, llvm] = output("rustc", ["-vV"]).match(/LLVM version: (\d+)/);
  if (llvm >= 22) options.push("-max-store-memcpy=1");
  return options.map((option) => `-Cllvm-args=${option}`);
}

const PROFILE = IS_QUICK ? "quick" : "wasm";

function fingerprint(features) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).map((file) => join("src", file));
  const hash = createHash("sha256")
    .update(`${PROFILE} ${features}`)
    .update(output("rustc", ["--version"]));
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/bindgen/src/main.rs",
    "scripts/build/wasm.mjs",
    "scripts/build/glue.mjs",
    "scripts/build/pack.mjs",
    "js/wasm/streams.ts",
    ...sources.sort(),
  ]) {
    if (statSync(join(ROOT, file)).isFile()) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** Leaves `glue.js` in the folder, and `glue_bg.wasm` with the names that a profiler needs. */
function compile(features, folder) {
  // Panic messages name source files, and must not name the machine that built them.
  const registry = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const options = ["--locked", "--quiet", "--no-default-features", "--features", features];
  const { target_directory: target } = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  cargo(["fetch", "--locked", "--quiet", "--target", WASM]);
  const indexes = existsSync(registry) ? readdirSync(registry) : [];
  const flags = indexes.map((index) => `--remap-path-prefix=${join(registry, index)}=`);
  // The networks compute on 128-bit vectors. Every script gets the flag, so that they share their compiled dependencies.
  flags.push("-Ctarget-feature=+simd128");
  options.push("--", STACK, ...thriftyOptions(features));
  cargo(["rustc", "--lib", "--crate-type=cdylib", `--profile=${PROFILE}`, "--target", WASM, ...options], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  run(ensureBindgen(), [join(target, WASM, PROFILE, "pencil_games.wasm"), folder]);
}

/** Returns the smaller module, and the short names of its imports and exports. */
function optimise(folder) {
  const module = join(folder, "module.wasm");
  const args = [join(folder, "glue_bg.wasm"), "-o", module, ...PASSES, ...FEATURES.map((name) => `--enable-${name}`)];
  const names = output("wasm-opt", args, { stdio: ["ignore", "pipe", 2] }) ?? stop("wasm-opt failed.");
  return { module, names: JSON.parse(names) };
}

export async function buildWasm(name, features) {
  ensureRust();
  if (IS_QUICK) [name, features] = ["quick", "elements,engine,dots,tictactoe"];
  const folder = join(ROOT, "build", name);
  const [stamp, expected] = [join(folder, "stamp"), fingerprint(features)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== expected) {
    say(IS_QUICK ? "compiling a quick wasm for every script" : `compiling the wasm for ${name}.js`);
    compile(features, folder);
    if (!IS_QUICK) say(`making the wasm for ${name}.js small`);
    const { module, names } = IS_QUICK ? { module: join(folder, "glue_bg.wasm") } : optimise(folder);
    writeFileSync(join(folder, "instantiate.js"), reshapeGlue(readFileSync(join(folder, "glue.js"), "utf8"), names));
    writeFileSync(join(folder, "module.base64"), await pack(readFileSync(module), { isQuick: IS_QUICK }));
    writeFileSync(stamp, expected);
  }
  return {
    glue: readFileSync(join(folder, "instantiate.js"), "utf8"),
    packed: readFileSync(join(folder, "module.base64"), "utf8"),
  };
}
