/** The elements' events. They are apart from `types.ts`, which must compile without the DOM's types. */

import type { ErrorCode, Player, Scores, State } from "./types.js";

export interface GameEventMap {
  gameready: CustomEvent<{ state: State; restored: boolean }>;
  gamestart: CustomEvent<{ state: State }>;
  gamemove: CustomEvent<{
    state: State;
    move: string;
    player: Player;
    boxes: string[];
    source: "user" | "computer" | "api";
  }>;
  gameundo: CustomEvent<{ state: State; moves: string[] }>;
  gameover: CustomEvent<{ state: State; winner: Player | null; scores: Scores; assisted: boolean; counted: boolean }>;
  gameerror: CustomEvent<{ state: State | null; code: ErrorCode; message: string }>;
}
