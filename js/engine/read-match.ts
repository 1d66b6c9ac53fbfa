/** Reads a match or a position in any form that people have it in. */

import { gameError, isRefusal } from "../errors.js";
import type { FoundMatch, GameName, Size } from "../types.js";
import { current, guard, load } from "../wasm/runtime.js";
import { type Fields, attributeFields, decodedRecord, linkedFields } from "./links.js";
import { type OptionNames, checkOptions, optional } from "./options.js";

export interface ReadOptions {
  /** For a text that does not say which game it is of. */
  game?: GameName;
  /** For a text that does not say its size. As the `size` attribute. */
  size?: string | number | Size;
}

const READ_OPTIONS: OptionNames<ReadOptions> = { game: true, size: true };

const MOST_KILOBYTES = 64;

function refuse(fault: string): Error {
  return gameError("bad-record", `the text ${fault}`);
}

function checkText(text: unknown): void {
  if (typeof text !== "string") throw refuse("is not a string: for a file, use await file.text()");
  const most = MOST_KILOBYTES * 1024;
  if (text.length > most || new TextEncoder().encode(text).length > most)
    throw refuse(`is too large: use at most ${MOST_KILOBYTES} kB`);
}

/** A link that names its game and no size is for the usual board, whatever the caller has in mind. */
function readFields(
  { puzzle, record, match: shared, ...fields }: Fields,
  known: Pick<Fields, "game" | "size">,
): FoundMatch {
  // A whole record would have been found already.
  if (record || shared) throw refuse("has a record that is cut off or damaged: use the whole link or tag");
  if (puzzle) throw refuse("is for a series of puzzles, not one position: open it, and copy the match");
  const match = fields.game ? fields : { ...known, ...fields };
  if (!match.game) throw refuse("does not say which game it is of: use the whole link or tag");
  const api = current();
  try {
    return guard(api, () => api.importFields(match));
  } catch (error) {
    if (!isRefusal(error) || error.code !== "bad-setting") throw error;
    throw refuse(`has a bad value: ${error.message}`);
  }
}

/**
 * Reads a record, a link, a list of moves, a drawing, or a KSquares `.dbl` file.
 *
 * It rejects with `bad-record` and the cause.
 */
export async function readMatch(text: string, ...given: [options?: ReadOptions]): Promise<FoundMatch> {
  const options = checkOptions("readMatch(text, options)", READ_OPTIONS, given);
  checkText(text);
  await load();
  const known = { game: optional(options.game), size: optional(options.size) };
  const record = decodedRecord(text);
  const fields = record === undefined ? (linkedFields(text) ?? attributeFields(text)) : undefined;
  if (fields) return readFields(fields, known);
  const api = current();
  return guard(api, () => api.importText(record ?? text, known));
}
