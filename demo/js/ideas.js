/** The ideas that puzzles teach, in a learner's words. */

/** @import { Difficulty, GameName, Puzzle } from "../dist/engine.js" */

/** @typedef {Puzzle["idea"]} IdeaName */

/**
 * @typedef {object} Idea
 * @property {GameName} game
 * @property {string} title
 * @property {Difficulty[]} grades Those that have it, on a board of 4 × 4 or more.
 * @property {string} lesson The lesson that teaches it.
 */

const DOTS = "dots-and-boxes";
const TIC_TAC_TOE = "tic-tac-toe";

/** @type {Record<IdeaName, Idea>} In the order of the course. */
export const IDEAS = {
  "take-all": { game: DOTS, title: "Take them all", grades: ["easy"], lesson: "safe-lines" },
  "last-safe-line": { game: DOTS, title: "Find the last safe line", grades: ["easy"], lesson: "safe-lines" },
  "shortest-chain": { game: DOTS, title: "Give the least", grades: ["easy"], lesson: "giving-the-least" },
  "decline-two": { game: DOTS, title: "Hand back two", grades: ["medium", "hard"], lesson: "handing-back-two" },
  "middle-cut": {
    game: DOTS,
    title: "Cut a pair in the middle",
    grades: ["easy", "medium", "hard"],
    lesson: "handing-back-two",
  },
  "decline-four": { game: DOTS, title: "Hand back four", grades: ["medium"], lesson: "loops" },
  "loop-first": { game: DOTS, title: "Open the loop first", grades: ["medium"], lesson: "loops" },
  sacrifice: { game: DOTS, title: "Make a sacrifice", grades: ["medium", "hard"], lesson: "sacrifices" },
  win: { game: TIC_TAC_TOE, title: "Win at once", grades: ["easy"], lesson: "win-and-block" },
  block: { game: TIC_TAC_TOE, title: "Block", grades: ["easy"], lesson: "win-and-block" },
  fork: { game: TIC_TAC_TOE, title: "Make a fork", grades: ["medium"], lesson: "forks" },
  "stop-fork": { game: TIC_TAC_TOE, title: "Stop a fork", grades: ["medium"], lesson: "never-lose" },
  threats: { game: TIC_TAC_TOE, title: "Make a run of threats", grades: ["hard"], lesson: "runs-of-threats" },
  "stop-threats": { game: TIC_TAC_TOE, title: "Stop a run of threats", grades: ["hard"], lesson: "runs-of-threats" },
};

/**
 * @param {string} name
 * @returns {IdeaName | undefined} Nothing for the choice of any idea.
 */
export function knownIdea(name) {
  return Object.keys(IDEAS).includes(name) ? /** @type {IdeaName} */ (name) : undefined;
}

/**
 * @param {string | undefined} name
 * @returns {Idea | undefined}
 */
export function ideaNamed(name = "") {
  const known = knownIdea(name);
  return known && IDEAS[known];
}

/**
 * The smallest square board that has puzzles on an idea.
 *
 * @param {string} name
 * @returns {number}
 */
export function smallestBoardFor(name) {
  return name === "loop-first" ? 4 : 3;
}

/** @type {Record<string, string>} What some of the lessons' puzzles are about, though no series of puzzles is. */
const LESSON_IDEAS = { "count-chains": "Count the chains", "best-square": "Take the best square" };

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function ideaTitle(name) {
  return Object.keys(LESSON_IDEAS).includes(name) ? LESSON_IDEAS[name] : ideaNamed(name)?.title;
}
