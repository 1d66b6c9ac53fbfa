// Finds or installs a Rust that can build for wasm, and the wasm-bindgen tools that match the crate.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  CACHE,
  ROOT,
  attempt,
  installFromConda,
  output,
  putFirstOnPath,
  run,
  say,
  stop,
  which,
} from "./setup/shell.mjs";

export const WASM = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function hasWasmTarget(rustc) {
  const folder = output(rustc, ["--print", "target-libdir", "--target", WASM]);
  return folder !== undefined && existsSync(folder);
}

export function ensureRust() {
  if (hasWasmTarget("rustc")) return;
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  if (!hasWasmTarget(join(prefix, "bin", "rustc"))) {
    say("adding Rust's wasm target");
    if (which("rustup") && attempt("rustup", ["target", "add", WASM]) && hasWasmTarget("rustc")) return;
    if (!installFromConda(prefix, [`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`])) {
      stop("Neither rustup nor conda-forge could add Rust's wasm target.", `rustup target add ${WASM}`);
    }
  }
  putFirstOnPath(join(prefix, "bin"));
}

export function ensureLinters() {
  ensureRust();
  if (["clippy", "fmt"].every((tool) => output("cargo", [tool, "--version"]))) return;
  say("adding clippy and rustfmt");
  const args = ["component", "add", "clippy", "rustfmt"];
  if (!attempt("rustup", args)) stop("clippy and rustfmt are missing.", `rustup ${args.join(" ")}`);
}

/** The path of the program in scripts/bindgen/, which is compiled once for all checkouts. */
export function ensureBindgen() {
  const crate = join(ROOT, "scripts/bindgen");
  const hash = createHash("sha256");
  for (const file of ["Cargo.lock", "src/main.rs"]) hash.update(readFileSync(join(crate, file)));
  const prefix = join(CACHE, `bindgen-${hash.digest("hex").slice(0, 12)}`);
  if (!existsSync(join(prefix, "bin/pencil-games-bindgen"))) {
    say("compiling wasm-bindgen's generator, which takes up to a minute once");
    const target = join(prefix, "target");
    cargo(["install", "--quiet", "--locked", "--path", crate, "--root", prefix, "--target-dir", target]);
    rmSync(target, { recursive: true, force: true });
  }
  return join(prefix, "bin/pencil-games-bindgen");
}

/** Only the wasm tests need the whole wasm-bindgen CLI, for its test runner. */
export function ensureTestRunner() {
  ensureRust();
  const [, version] = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const matches = () => output("wasm-bindgen", ["--version"]) === `wasm-bindgen ${version}`;
  if (matches()) return;
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(prefix, "bin"));
  if (matches()) return;

  say(`installing the test runner of wasm-bindgen ${version}, which takes a few minutes once`);
  // Not --locked: the CLI's own lockfile can name versions that are no longer offered.
  const args = ["install", "wasm-bindgen-cli", "--version", version];
  if (!attempt("cargo", [...args, "--root", prefix]))
    stop("wasm-bindgen could not be installed.", `cargo ${args.join(" ")}`);
}

/** Runs cargo with the toolchain that the project builds with, and ends the process if it fails. */
export function cargo(args, options = {}) {
  ensureRust();
  run("cargo", args, { stdio: "inherit", ...options });
}
