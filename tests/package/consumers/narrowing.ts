import type { ExactState, TicTacToeElement } from "pencil-games";

const game = document.createElement("tic-tac-toe");
const state = await game.ready;

export function lead({ opponent, scores, tally }: ExactState): number {
  return opponent === "computer" ? scores.human - tally.computer : scores.first - tally.second + tally.draws;
}
export const status: string = state.over ? "over" : state.turn;
export const nobody: null = state.over ? state.turn : null;

if (game.state) game.strategy = game.state.strategy;
game.addEventListener("gamestart", function ({ detail }) {
  this.strategy = detail.state.strategy;
});
function restart(this: TicTacToeElement, event: MouseEvent): void {
  if (event.shiftKey) void this.newGame();
}
game.addEventListener("click", restart);
game.removeEventListener("click", restart);

// @ts-expect-error: there may be no human
state.scores.human.toFixed();
// @ts-expect-error: two players have no computer
if (state.opponent === "human") state.tally.computer.toFixed();
// @ts-expect-error: the match may be over
state.turn.toUpperCase();
// @ts-expect-error: a strategy of the other game
document.createElement("dots-and-boxes").strategy = state.strategy;
// @ts-expect-error: the modules set no global
PencilGames.registerTranslation("nl", {});
