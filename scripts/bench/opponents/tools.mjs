// The clock, the shipped engine and the native tool that the sections share.

import { parseArgs } from "node:util";
import { output, stop } from "../../setup/shell.mjs";
import { ensureRust } from "../../toolchain.mjs";

// Time is this process's CPU time, so that other work on the machine changes no figure. The engine reads the same
// clock for its `time` limits.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

const { createGame } = await import("../../../dist/engine.js");

const { values, positionals } = parseArgs({ options: { limit: { type: "string" } }, allowPositionals: true });
if (values.limit !== undefined && !/^[1-9]\d*$/.test(values.limit))
  stop(`--limit=${values.limit} is not a count: use a whole number, such as --limit=40.`);

/** The sections named on the command line. */
export const named = positionals;

/** The size of a slow sample. `--limit` cuts it down to its first matches or positions. */
export const sample = (size) => Math.min(size, Number(values.limit ?? Infinity));

export const percent = (part, all) => `${Math.round((100 * part) / all)}%`;

export const dots = (size, position = "") => createGame("dots-and-boxes", { size, position });

/** What `work` resolves to, and its milliseconds. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}

/** Runs a command of scripts/solver/measure. */
export function native(...args) {
  ensureRust();
  const command = ["run", "--quiet", "--release", "--example", "measure", "--", ...args.map(String)];
  const answer = output("cargo", command, { stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(answer ?? stop(`The native "${args[0]}" measurement failed.`));
}

export const whole = (number) => Math.round(number).toLocaleString("en");
