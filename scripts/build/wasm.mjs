// Compiles the crate with one script's features, down to the glue and the packed bytes that go inside that script.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { ROOT, output, run, say } from "../setup/shell.mjs";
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

function fingerprint(features) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).map((file) => join("src", file));
  const hash = createHash("sha256")
    .update(features)
    .update(output("rustc", ["--version"]));
  for (const file of ["Cargo.toml", "Cargo.lock", "package-lock.json", "scripts/build/wasm.mjs", ...sources.sort()]) {
    if (statSync(join(ROOT, file)).isFile()) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

async function compile(features, folder) {
  // Panic messages name source files, and must not name the machine that built them.
  const registry = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const options = ["--locked", "--quiet", "--no-default-features", "--features", features];
  const { target_directory: target } = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  cargo(["fetch", "--locked", "--quiet", "--target", WASM]);
  const indexes = existsSync(registry) ? readdirSync(registry) : [];
  const flags = indexes.map((index) => `--remap-path-prefix=${join(registry, index)}=`);
  cargo(["rustc", "--lib", "--crate-type=cdylib", "--profile=wasm", "--target", WASM, ...options], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });

  const strip = [
    "--no-typescript",
    "--remove-name-section",
    "--remove-producers-section",
    "--omit-default-module-path",
  ];
  const built = join(target, WASM, "wasm", "pencil_games.wasm");
  run("wasm-bindgen", [built, "--target=no-modules", "--out-dir", folder, "--out-name=glue", ...strip]);
  const module = join(folder, "module.wasm");
  run("wasm-opt", [join(folder, "glue_bg.wasm"), "-o", module, "-Os", ...FEATURES.map((name) => `--enable-${name}`)]);
  writeFileSync(join(folder, "module.deflated"), await zopfli.zlibAsync(readFileSync(module), { numiterations: 5 }));
}

export async function buildWasm(name, features) {
  ensureWasmBindgen();
  const folder = join(ROOT, "build", name);
  const [stamp, expected] = [join(folder, "stamp"), fingerprint(features)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== expected) {
    say(`compiling the wasm for ${name}`);
    await compile(features, folder);
    writeFileSync(stamp, expected);
  }
  return {
    glue: readFileSync(join(folder, "glue.js"), "utf8"),
    packed: readFileSync(join(folder, "module.deflated")).toString("base64"),
  };
}
