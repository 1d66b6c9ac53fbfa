import type { English } from "../messages/translator.js";
import type { GameName } from "../types.js";

/** What the shell needs to know about a game. */
export interface Kind {
  tag: GameName;
  /** What the keys of its own messages begin with. */
  prefix: string;
  english: English;
  css: string;
}
