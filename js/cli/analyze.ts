import { type EngineState, type Finding, type Player, createGame } from "../engine.js";
import { columns } from "./columns.js";
import { type Command, type Flags, UsageError } from "./command.js";
import { POSITION_FLAGS, POSITION_OPERANDS, findPosition, sizeName } from "./position.js";
import { withProgress } from "./progress.js";

const DEFAULT_TIME = 5000;

const FLAGS = {
  ...POSITION_FLAGS,
  time: { value: "MS", help: `The most milliseconds to search, or Infinity. The default is ${DEFAULT_TIME}` },
} satisfies Flags;

function readTime(text = ""): number {
  const time = text.trim() === "" ? DEFAULT_TIME : Number(text);
  if (time >= 0) return time;
  throw new UsageError(`time="${text}" is not a time: use milliseconds, such as ${DEFAULT_TIME}`);
}

function heading({ game, size, turn, winner, scores }: EngineState): string {
  const name = (player: Player): string => (game === "dots-and-boxes" ? player : player === "first" ? "X" : "O");
  const status = turn ? `${name(turn)} to move` : winner ? `${name(winner)} has won` : "drawn";
  const boxes = game === "dots-and-boxes" ? `, boxes: first ${scores.first}, second ${scores.second}` : "";
  return `${game} ${sizeName(size)}, ${status}${boxes}`;
}

/** An unproven move may be as bad as any loss, so it comes after those that are sure to be better. */
const ORDER = ["win", "draw", null, "loss"];

function bestFirst(one: Finding, other: Finding): number {
  const worth = ({ margin, chance }: Finding): number => margin ?? chance ?? 0;
  return ORDER.indexOf(one.outcome) - ORDER.indexOf(other.outcome) || worth(other) - worth(one);
}

function describe({ outcome, margin, chance }: Finding, keepsScore: boolean): string {
  if (outcome !== null) return keepsScore && margin ? `${outcome} by ${Math.abs(margin)}` : outcome;
  return chance === null ? "unproven" : `unproven, estimated ${Math.round(chance * 100)}% to win`;
}

function report(state: EngineState, findings: readonly Finding[]): string {
  const keepsScore = state.game === "dots-and-boxes";
  const rows = findings.toSorted(bestFirst).map((found) => [found.move, describe(found, keepsScore)]);
  const unproven = findings.filter(({ outcome }) => outcome === null).length;
  const advice = `Unproven: ${unproven} of ${findings.length} moves. A longer --time may prove more.`;
  return [heading(state), ...columns(rows), ...(unproven > 0 ? [advice] : [])].join("\n");
}

export const analyze: Command<typeof FLAGS> = {
  summary: "Say what every legal move is worth to the player to move",
  operands: POSITION_OPERANDS,
  flags: FLAGS,
  example: "dots-and-boxes endgame.dbl --time 60000",
  async run(operands, values) {
    const time = readTime(values.time);
    const { game, start } = await findPosition(operands, values);
    const board = await createGame(game, start);
    const findings = await withProgress("Searching", time, board.analyze({ time }));
    return { text: report(board.state, findings), json: findings };
  },
};
