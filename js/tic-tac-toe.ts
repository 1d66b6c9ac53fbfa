import { define } from "./element/define.js";
import { GameElement } from "./element/game-element.js";
import type { Kind } from "./element/kind.js";
import { common } from "./messages/common.js";
import { tictactoe } from "./messages/tictactoe.js";
import shared from "./styles/shared.css";
import own from "./styles/tictactoe.css";
import type { TicTacToeStrategy } from "./types.js";

export * from "./shared.js";

const KIND: Kind = {
  tag: "tic-tac-toe",
  prefix: "tictactoe",
  english: { ...common, ...tictactoe },
  css: shared + own,
};

/**
 * Tic-tac-toe, against the computer or for two players.
 *
 * @tagname tic-tac-toe
 *
 * @csspart square - The button of a square.
 * @csspart mark - What is in a square; also `x` or `o`, `one`, `two` or `free`, `newest` and `winning`.
 * @csspart x - With `mark`: a cross.
 * @csspart o - With `mark`: a nought.
 * @csspart winning - With `mark`: it is in a winning row.
 * @csspart strike - The line through a winning row.
 */
class TicTacToe extends GameElement<TicTacToeStrategy> {
  constructor() {
    super(KIND);
  }
}

export type TicTacToeElement = TicTacToe;
export const TicTacToeElement = define("tic-tac-toe", TicTacToe);

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToeElement;
  }
}
