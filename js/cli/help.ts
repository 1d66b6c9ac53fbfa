/** The text of `--help`. */

import { columns } from "./columns.js";
import { type Command, type Flags, GAMES } from "./command.js";

const OPERANDS = {
  GAME: `GAME is ${GAMES.join(" or ")}.`,
  FILE:
    "FILE holds a record, a link, a list of moves, a drawing or a KSquares .dbl file.\n" +
    "With no FILE and no position in the flags, whatever is piped in is read.",
};

function table(title: string, rows: string[][]): string {
  return [`${title}:`, ...columns(rows)].join("\n  ");
}

function flagTable(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { value = "", short, help }]) => [
    `${short ? `-${short}, ` : ""}--${name} ${value}`,
    help,
  ]);
  return table("Options", rows);
}

export function overview(commands: ReadonlyMap<string, Command>, flags: Flags): string {
  const rows = [...commands].map(([name, { operands, summary }]) => [`${name} ${operands}`, summary]);
  return [
    "Usage: pencil-games COMMAND GAME [options]",
    table("Commands", rows),
    Object.values(OPERANDS).join("\n"),
    flagTable(flags),
    "For a command's own options: pencil-games COMMAND --help",
  ].join("\n\n");
}

export function commandHelp(name: string, { summary, operands, example }: Command, flags: Flags): string {
  const notes = Object.entries(OPERANDS).filter(([operand]) => operands.includes(operand));
  return [
    `Usage: pencil-games ${name} ${operands} [options]`,
    [`${summary}.`, ...notes.map(([, note]) => note)].join("\n"),
    flagTable(flags),
    `Example: pencil-games ${name} ${example}`,
  ].join("\n\n");
}
