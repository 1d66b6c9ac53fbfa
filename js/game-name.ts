/** A game, as its tag spells it. */
export type GameName = "dots-and-boxes" | "tic-tac-toe";
