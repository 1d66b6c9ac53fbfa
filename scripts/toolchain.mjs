// Finds or installs a Rust that can build for wasm, and the wasm-bindgen tools that match the crate.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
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

/** The oldest Rust that compiles the source, such as "1.95". */
export const OLDEST_RUST = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m)[1];

/** The compiler's version in the form of `OLDEST_RUST`, or `undefined` if there is no compiler. */
function rustVersion() {
  return output("rustc", ["--version"])?.match(/\d+\.\d+/)[0];
}

function hasWasmTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM]);
  return folder !== undefined && existsSync(folder);
}

/** The folder with the programs of conda-forge's build of the oldest Rust, or `undefined` if it cannot be had. */
function oldestRustFromConda() {
  const prefix = join(CACHE, `rust-${OLDEST_RUST}`);
  const programs = join(prefix, process.platform === "win32" ? "Library/bin" : "bin");
  const packages = [`rust=${OLDEST_RUST}`, `rust-std-${WASM}=${OLDEST_RUST}`];
  return existsSync(programs) || installFromConda(prefix, packages) ? programs : undefined;
}

let isRustReady = false;

export function ensureRust() {
  if (isRustReady) return;
  const version = rustVersion();
  const isTooOld = version?.localeCompare(OLDEST_RUST, "en", { numeric: true }) < 0;
  const needs = `This project needs Rust ${OLDEST_RUST} or later`;
  if (which("rustup")) {
    if (isTooOld) stop(`${needs}, and found ${version}. Run \`rustup update stable && rustup default stable\`.`);
    if (!hasWasmTarget()) {
      say("adding Rust's wasm target");
      attempt("rustup", ["target", "add", WASM]);
    }
  }
  if (isTooOld || !hasWasmTarget()) {
    const advice = `Install rustup from https://rustup.rs if you lack it, and run \`rustup target add ${WASM}\`.`;
    putFirstOnPath(oldestRustFromConda() ?? stop(`${needs}, with its wasm target. ${advice}`));
  }
  isRustReady = true;
}

/**
 * The command that runs the cargo of `OLDEST_RUST`, as arguments for `attempt`, or `undefined` if that is the Rust in use.
 * Clippy knows when each library function came to Rust, but only the old compiler can vouch for the syntax.
 */
export function oldestCargo(args) {
  ensureRust();
  if (rustVersion() === OLDEST_RUST) return undefined;
  const toolchain = `${OLDEST_RUST}.0`;
  const install = ["toolchain", "install", toolchain, "--profile=minimal", `--target=${WASM}`, "--no-self-update"];
  const programs =
    (which("rustup") && attempt("rustup", install)
      ? dirname(output("rustup", ["which", "--toolchain", toolchain, "rustc"]))
      : oldestRustFromConda()) ?? stop(`Rust ${OLDEST_RUST} could not be installed.`, `rustup ${install.join(" ")}`);
  return [join(programs, "cargo"), args, { env: { ...process.env, RUSTC: join(programs, "rustc") } }];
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
  const program = join(prefix, "bin", `pencil-games-bindgen${process.platform === "win32" ? ".exe" : ""}`);
  if (!existsSync(program)) {
    say("compiling wasm-bindgen's generator, which takes up to a minute once");
    const target = join(prefix, "target");
    cargo(["install", "--quiet", "--locked", "--path", crate, "--root", prefix, "--target-dir", target]);
    rmSync(target, { recursive: true, force: true });
  }
  return program;
}

/** Only the wasm tests need the whole wasm-bindgen CLI, for its test runner. */
export function ensureTestRunner() {
  ensureRust();
  const [, version] = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const matches = () => output("wasm-bindgen-test-runner", ["--version"])?.endsWith(` ${version}`);
  if (matches()) return;
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(prefix, "bin"));
  if (matches()) return;

  say(`installing the test runner of wasm-bindgen ${version}, which takes a minute or two once`);
  // Not --locked: the CLI's own lockfile can name versions that are no longer offered.
  const args = ["install", "wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen-test-runner"];
  // It reads one module in each run, so optimising it would take minutes to save seconds.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  if (!attempt("cargo", [...args, "--quiet", "--root", prefix], { env }))
    stop("wasm-bindgen could not be installed.", `cargo ${args.join(" ")}`);
}

/** Runs cargo with the toolchain that the project builds with, and ends the process if it fails. */
export function cargo(args, options = {}) {
  ensureRust();
  run("cargo", args, { stdio: "inherit", ...options });
}
