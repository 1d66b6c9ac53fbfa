/** Puzzles, as pages get them. */

import type { WordOf } from "./attributes.js";

export type Difficulty = WordOf<"puzzle">;
export type Goal = WordOf<"goal">;

export type DotsAndBoxesIdea = WordOf<"idea", "dots-and-boxes">;
export type TicTacToeIdea = WordOf<"idea", "tic-tac-toe">;
export type Idea = DotsAndBoxesIdea | TicTacToeIdea;

export interface Puzzle {
  /** As the `position` attribute. */
  position: string;
  /** The best result that the player to move can force. */
  goal: Goal;
  /** Every first move that keeps the goal, in reading order. */
  solutions: string[];
  /** What each of the solutions does. */
  idea: Idea;
}
