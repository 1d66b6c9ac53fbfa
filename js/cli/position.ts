/** Finds the position that a command is about: in its flags, in a file, or on standard input. */

import { createReadStream, existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { type GameName, type GameOptions, type Size, createGame, readMatch } from "../engine.js";
import { type Flags, GAMES, UsageError, type Values, readGame, refuseExtraOperands } from "./command.js";

export const POSITION_OPERANDS = "GAME [FILE]";

export const POSITION_FLAGS = {
  size: { value: "SIZE", help: "The board, such as 4 or 4x5. The default is 3" },
  setup: { value: "TEXT", help: 'A position with no history, such as "a1=x b2=o turn=o", or a drawing' },
  position: { value: "MOVES", help: 'The moves that have been played, such as "a1-b1 b2-b3"' },
  record: { value: "TEXT", help: "A record, a link, or anything else that FILE may hold" },
} satisfies Flags;

type Given = Values<typeof POSITION_FLAGS>;

export interface Position {
  game: GameName;
  start: GameOptions;
  /** The same match with its players, if it was read from a text. */
  record?: string;
}

const STANDARD_INPUT = "-";

/** More than `readMatch` takes, so that it refuses an endless input without our reading it all. */
const ENOUGH_BYTES = 2 ** 17;

async function readStart(stream: Readable): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > ENOUGH_BYTES) break;
  }
  return bytes.toString();
}

async function readFile(path: string): Promise<string> {
  try {
    return await readStart(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
  } catch (error) {
    throw new UsageError(`"${path}" cannot be read: ${(error as Error).message}`);
  }
}

/** The game may be left out, since most texts say which they are of. */
function readOperands(operands: readonly string[]): { game?: GameName; file?: string } {
  const [first, file, ...extra] = operands;
  if (first === undefined) return {};
  const looksLikeFile = first === STANDARD_INPUT || /[./\\]/.test(first) || existsSync(first);
  if (file === undefined && looksLikeFile && !GAMES.some((game) => game === first)) return { file: first };
  const game = readGame(first);
  refuseExtraOperands(extra);
  return { game, file };
}

/** The text that holds the position, unless the flags give that. */
async function findText(file: string | undefined, { setup, position, record }: Given): Promise<string | undefined> {
  const hasFlags = setup !== undefined || position !== undefined;
  if (file !== undefined && (hasFlags || record !== undefined))
    throw new UsageError(`"${file}" and a flag both give the position: use one, with quotes round a list of moves`);
  if (record !== undefined && hasFlags)
    throw new UsageError("--record is a whole match: leave out --setup and --position");
  if (file !== undefined) return readFile(file);
  if (record !== undefined || hasFlags || process.stdin.isTTY) return record;
  const piped = await readFile(STANDARD_INPUT);
  return piped.trim() === "" ? undefined : piped;
}

export function sizeName({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}

/** A size in any spelling, as the engine reads it. */
export async function readSize(game: GameName, size: string | undefined): Promise<string> {
  return sizeName((await createGame(game, { size })).state.size);
}

/** `readMatch` prefers the text to its options. Here they were typed for this text, so they must agree with it. */
async function readText(text: string, game: GameName | undefined, size: string | undefined): Promise<Position> {
  const found = await readMatch(text, { game, size });
  if (game !== undefined && found.game !== game) throw new UsageError(`the text is of ${found.game}, not ${game}`);
  if (size && (await readSize(found.game, size)) !== sizeName(found.size))
    throw new UsageError(`the text is of a ${sizeName(found.size)} board: leave out --size`);
  const start = { size: found.size, setup: found.setup, position: found.moves };
  return { game: found.game, start, record: found.record };
}

export async function findPosition(operands: readonly string[], given: Given): Promise<Position> {
  const { game, file } = readOperands(operands);
  const { size, setup, position } = given;
  const text = await findText(file, given);
  return text === undefined ? { game: readGame(game), start: { size, setup, position } } : readText(text, game, size);
}
