// Compiles the crate with one script's features, down to the glue and the packed bytes that go inside that script.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { ROOT, output, run, say, stop } from "../setup/shell.mjs";
import { WASM, cargo, ensureBindgen, ensureRust } from "../toolchain.mjs";
import { cached } from "./cache.mjs";
import { reshapeGlue } from "./glue.mjs";
import { IS_QUICK } from "./mode.mjs";
import { pack } from "./pack.mjs";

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

/** Together these save 5.2 kB of the gzipped tic-tac-toe.js, over `-Oz` alone. */
const FURTHER_PASSES = [
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--zero-filled-memory",
  // Inlining every function that has one caller makes the module shorter, but it then compresses worse.
  "--one-caller-inline-max-function-size=30",
  // Repeating a short expression compresses better than keeping it in a local.
  "--skip-pass=local-cse",
  // Functions of one module are alike, and deflate finds only what is near.
  "--reorder-functions-by-name",
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  // Alignments are only hints, and take no room when they are all the same.
  "--dealign",
];

const PASSES = [
  "-Oz",
  ...FURTHER_PASSES,
  "--strip-producers",
  "--strip-target-features",
  // Saves 1.9 kB of the gzipped tic-tac-toe.js.
  "--minify-imports-and-exports-and-modules",
];

const PROFILE = IS_QUICK ? "quick" : "wasm";

const SOURCES = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  "scripts/bindgen/src",
  "scripts/build/wasm.mjs",
  "scripts/build/glue.mjs",
  "scripts/build/pack.mjs",
  "js/wasm/streams.ts",
];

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
  cargo(["rustc", "--lib", "--crate-type=cdylib", `--profile=${PROFILE}`, "--target", WASM, ...options], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  run(ensureBindgen(), [join(target, WASM, PROFILE, "pencil_games.wasm"), folder]);
}

/** Resolves to the smaller module's path, and the short names of its imports and exports. */
async function optimise(folder) {
  const module = join(folder, "module.wasm");
  const args = [join(folder, "glue_bg.wasm"), "-o", module, ...PASSES, ...FEATURES.map((name) => `--enable-${name}`)];
  // It runs in the background, so that cargo can compile the next module meanwhile.
  const child = spawn("wasm-opt", args, { cwd: ROOT, stdio: ["ignore", "pipe", 2] });
  const [names, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (code !== 0) stop("wasm-opt failed.");
  return { module, names: JSON.parse(names) };
}

async function build(name, features) {
  ensureRust();
  const settings = `${PROFILE} ${features} ${output("rustc", ["--version"])}`;
  const built = await cached(name, { sources: SOURCES, settings }, async (folder) => {
    say(IS_QUICK ? "compiling a quick wasm for every script" : `compiling the wasm for ${name}.js`);
    compile(features, folder);
    const { module, names } = IS_QUICK ? { module: join(folder, "glue_bg.wasm") } : await optimise(folder);
    writeFileSync(join(folder, "reshaped.js"), reshapeGlue(readFileSync(join(folder, "glue.js"), "utf8"), names));
    writeFileSync(join(folder, "module.base64"), await pack(readFileSync(module), { isQuick: IS_QUICK }));
  });
  return {
    glue: readFileSync(join(built, "reshaped.js"), "utf8"),
    packed: readFileSync(join(built, "module.base64"), "utf8"),
  };
}

let quickWasm;

/**
 * @param {string} name The script that the module is for.
 * @param {string} features The crate's features, with commas between.
 * @returns {Promise<{ glue: string, packed: string }>}
 */
export function buildWasm(name, features) {
  return IS_QUICK ? (quickWasm ??= build("quick", "elements,engine,dots,tictactoe")) : build(name, features);
}
