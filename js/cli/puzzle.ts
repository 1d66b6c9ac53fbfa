import { randomInt } from "node:crypto";
import { type PuzzleOptions, createPuzzle } from "../engine.js";
import { type Command, type Flags, readGame, refuseExtraOperands } from "./command.js";
import { POSITION_FLAGS, readSize } from "./position.js";
import { withProgress } from "./progress.js";

const FLAGS = {
  size: POSITION_FLAGS.size,
  difficulty: { value: "NAME", help: "easy, medium or hard. The default is medium" },
  idea: { value: "NAMES", help: "One or more ideas, such as fork or decline-two. The puzzle shows one of them" },
  seed: { value: "SEED", help: "An integer that makes the puzzle repeat, or daily. The default is random" },
} satisfies Flags;

export const puzzle: Command<typeof FLAGS> = {
  summary: "Make a proven puzzle, with its solutions",
  operands: "GAME",
  flags: FLAGS,
  example: "dots-and-boxes --size 4 --difficulty hard --seed 7",
  async run([name, ...extra], values) {
    const game = readGame(name);
    refuseExtraOperands(extra);
    const size = await readSize(game, values.size);
    // Chosen here, so that it can be printed.
    const seed = values.seed?.trim() || String(randomInt(2 ** 32));
    const options = { size, difficulty: values.difficulty, idea: values.idea, seed };
    const made = await withProgress(
      "Making a puzzle",
      Infinity,
      createPuzzle(game, options as unknown as PuzzleOptions),
    );
    // A page can take the tag as it is, and so can the other commands.
    const tag = `<${game} size="${size}" position="${made.position}" goal="${made.goal}"></${game}>`;
    const lines = [tag, `Solutions: ${made.solutions.join(" ")}`, `Idea: ${made.idea}`, `Seed: ${seed}`];
    return { text: lines.join("\n"), json: made };
  },
};
