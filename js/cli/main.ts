#!/usr/bin/env node
/** The `pencil-games` command. It uses only what the engine exports. */

import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { isRefusal } from "../errors.js";
import { analyze } from "./analyze.js";
import { type Command, type Flags, UsageError, type Values } from "./command.js";
import { commandHelp, overview } from "./help.js";
import { puzzle } from "./puzzle.js";
import { svg } from "./svg.js";

const COMMANDS = new Map(Object.entries({ svg, analyze, puzzle }) as [string, Command][]);

const COMMON_FLAGS = {
  json: { help: "Print the result as JSON" },
  help: { short: "h", help: "Print this help" },
  version: { short: "v", help: "Print the version" },
} satisfies Flags;

function parse(args: string[], flags: Flags): { values: Values<Flags>; positionals: string[] } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => {
      const type = value === undefined ? ("boolean" as const) : ("string" as const);
      return [name, { type, ...(short && { short }) }];
    }),
  );
  // Node's own message for an unknown flag does not say which there are.
  const loose = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of loose.tokens) {
    if (token.kind !== "option" || Object.hasOwn(flags, token.name)) continue;
    throw new UsageError(`${token.rawName} is not an option: use --${Object.keys(flags).join(", --")}`);
  }
  return parseArgs({ args, options, allowPositionals: true }) as ReturnType<typeof parse>;
}

function version(): string {
  return (createRequire(import.meta.url)("../../package.json") as { version: string }).version;
}

/** Resolves to what goes to standard output. */
async function run(args: string[]): Promise<string> {
  const name = args.find((word) => !word.startsWith("-"));
  const command = name === undefined ? undefined : COMMANDS.get(name);
  if (name !== undefined && !command)
    throw new UsageError(`"${name}" is not a command: use ${[...COMMANDS.keys()].join(", ")} or --help`);
  const flags = { ...command?.flags, ...COMMON_FLAGS };
  const { values, positionals } = parse(args, flags);
  if (values.version) return version();
  if (name === undefined || !command) return overview(COMMANDS, flags);
  if (values.help) return commandHelp(name, command, flags);
  const { text, json } = await command.run(positionals.slice(1), values);
  return values.json ? JSON.stringify(json) : text;
}

function fail(message: string): void {
  // A message may quote a file, whose control characters must not reach a terminal.
  console.error(`pencil-games: ${message.replace(/\p{Cc}+/gu, " ")}`);
  process.exitCode = 1;
}

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader may stop early, as `head` does.
  if (code !== "EPIPE") fail(message);
});

try {
  process.stdout.write(`${await run(process.argv.slice(2))}\n`);
} catch (error) {
  if (!isRefusal(error)) throw error;
  fail(error.message);
}
