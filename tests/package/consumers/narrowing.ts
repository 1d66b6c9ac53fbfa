import type { DotsAndBoxesElement, GameElement, State, TicTacToeElement } from "pencil-games";

const game = document.createElement("tic-tac-toe");
const state = await game.ready;

export function lead({ opponent, scores, tally }: State): number {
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
game.addEventListener("my-own", { handleEvent: (event) => event.type }, { once: true });

export const general: GameElement = game;
export const promised: Promise<State> = game.play("a1");
export function log(either: TicTacToeElement | DotsAndBoxesElement): void {
  either.addEventListener("gamemove", ({ detail }) => detail.move);
  void either.play("a1").then(({ moves }) => moves.join());
}
export const nextSeed: number = game.seed === "daily" || game.seed === null ? 1 : game.seed + 1;

// @ts-expect-error: the seed may be "daily"
game.seed?.toFixed();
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
