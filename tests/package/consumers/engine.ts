import { type Finding, type GameError, type Puzzle, createGame, createPuzzle } from "pencil-games/engine";

const game = await createGame("dots-and-boxes", { size: "4x4", position: ["a1-b1"] });
export const move: string = await game.choose({ strategy: "expert", seed: 1, signal: AbortSignal.timeout(1000) });
export const findings: Finding[] = await game.analyze({ time: 100 });
export const isIllegal = (error: GameError): boolean => error.code === "illegal-move";
export const lead: number = game.state.scores.first - game.state.scores.second;
export const status: string = game.state.over ? "over" : game.state.turn;
export const gentle: string = await game.choose({ strategy: "ladder", level: 1 });
export const puzzle: Puzzle = await createPuzzle("tic-tac-toe", { size: 4, difficulty: "hard", seed: "daily" });

// @ts-expect-error: no such difficulty
await createPuzzle("tic-tac-toe", { difficulty: "expert" });
// @ts-expect-error: no such game
await createGame("chess");
// @ts-expect-error: no such strategy
await game.choose({ strategy: "hard" });
// @ts-expect-error: the engine keeps no tally
console.log(game.state.tally);
