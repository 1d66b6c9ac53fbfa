export { DotsAndBoxesElement } from "./dots-and-boxes.js";
export * from "./shared.js";
export { TicTacToeElement } from "./tic-tac-toe.js";
