import type { GameName, Size } from "../types.js";
import { current, guard, load } from "../wasm/runtime.js";
import { type OptionNames, checkOptions, optional } from "./options.js";

export interface PictureOptions {
  /** As the `size` attribute. The default is 3. */
  size?: string | number | Size;
  /** As the `setup` attribute: a position with no history. */
  setup?: string | readonly string[] | null;
  /** The moves that have been played. */
  position?: string | readonly string[];
  /** A whole match, in place of `size`, `setup` and `position`. */
  record?: string;
  /** As the `marks` attribute: places to ring or to label, such as `"a1-b1 b2=A"`. */
  marks?: string | readonly string[];
  /** Whether the columns and rows are named. The default is `false`. */
  coordinates?: boolean;
  /** The default is `"light"`. `"ink"` is black on white, for a photocopier. */
  theme?: "light" | "dark" | "ink";
  /** The picture's title. The default is the name of the game. */
  label?: string;
}

const PICTURE_OPTIONS: OptionNames<PictureOptions> = {
  size: true,
  setup: true,
  position: true,
  record: true,
  marks: true,
  coordinates: true,
  theme: true,
  label: true,
};

/** Draws a position as one standalone SVG file, and gives its text. It needs no DOM. */
export async function toSVG(game: GameName, ...given: [options?: PictureOptions]): Promise<string> {
  const options = checkOptions("toSVG(game, options)", PICTURE_OPTIONS, given);
  const texts = Object.fromEntries(Object.entries(options).map(([name, value]) => [name, optional(value)]));
  await load();
  const api = current();
  return guard(api, () => api.picture({ ...texts, game }));
}
