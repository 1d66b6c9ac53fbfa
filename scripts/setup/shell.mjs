// What the set-up and build scripts share. It imports nothing from npm, because it is loaded before npm has run.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Tools live outside the checkout, because npm builds a git dependency in a fresh clone each time. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pencil-games");

/** Progress goes to standard error, so that `npm pack --json` stays JSON. */
export function say(message) {
  console.error(`pencil-games: ${message}`);
}

export function stop(problem, command) {
  say(command ? `${problem} Run this, then try again:\n\n  ${command}\n` : problem);
  process.exit(1);
}

export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) =>
    folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
  );
  return candidates.find(existsSync);
}

export function putFirstOnPath(folder) {
  if (!process.env.PATH.startsWith(folder + delimiter)) process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * On Windows `npm`, `tsc` and `wasm-opt` are `.cmd` files, which Node's own `spawn` cannot start. cross-spawn can. It is
 * loaded on first use, so call `ensurePackages` before running any command.
 */
function spawnSync(command, args, options) {
  return createRequire(import.meta.url)("cross-spawn").sync(command, args, options);
}

/** Runs a command with its output on standard error. Returns whether it succeeded. */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs a command, and ends the process if it fails. */
export function run(command, args, options = {}) {
  if (!attempt(command, args, options)) stop(`\`${[command, ...args].join(" ")}\` failed.`);
}

/** What a command prints, or `undefined` if it fails. */
export function output(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  return status === 0 ? stdout.trim() : undefined;
}

/** Installs packages from conda-forge into `prefix`, if the machine has a conda client. */
export function installFromConda(prefix, packages) {
  const client = which("micromamba", "mamba", "conda");
  if (!client) return false;
  say(`installing ${packages.join(" and ")} from conda-forge`);
  return attempt(client, ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
}
