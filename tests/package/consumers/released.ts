// This compiled against the types of 0.1.0, so it must go on compiling. Add to it; never change it.

import { type DotsAndBoxesElement, type GameElement, type GameEventMap, TicTacToeElement } from "pencil-games";
import type { Player, Scores, State, Strategy } from "pencil-games";
import { type EngineState, createGame } from "pencil-games/engine";

declare global {
  var PencilGames: { registerTranslation(lang: string, messages: object): void };
}

interface Logged extends State {
  time: number;
}
interface Seen extends EngineState {
  by: string;
}

const game = document.createElement("tic-tac-toe");
const state = await game.ready;
export const logged: Logged = { ...state, time: 0 };
export const seen: Seen = { ...(await createGame("tic-tac-toe")).state, by: "test" };
export const edited: State = { ...state, over: true, opponent: "human", scores: {}, tally: { draws: 0 } };
export const promised: Promise<State> = game.play("a1");
export const scores: Scores = state.scores;
export const strategy: Strategy = state.strategy;
export const points: number = (state.scores.human ?? state.scores.first ?? 0) + state.tally.draws;
export const of = (player: Player): number | undefined => state.scores[player] ?? state.tally[player];
export const isWaiting: boolean = !state.over && state.turn !== null && state.turn === "computer";

export const general: GameElement = game;
export const plain: HTMLElement = game;
game.addEventListener("gameover", (event: GameEventMap["gameover"]) => event.detail.scores.human);
game.addEventListener("gamestart", (event: CustomEvent<{ state: State }>) => event.detail.state.moves);
game.addEventListener("click", function (this: HTMLElement, event) {
  this.title = String(event.clientX);
});
game.addEventListener("my-own", { handleEvent: (event) => event.type }, { once: true });

export function log(either: TicTacToeElement | DotsAndBoxesElement): void {
  either.addEventListener("gamemove", ({ detail }) => detail.move);
  void either.play("a1").then(({ moves }) => moves.join());
}

export class Lesson extends TicTacToeElement {
  override addEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    super.addEventListener(type, listener);
  }
}
