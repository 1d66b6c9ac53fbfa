/** What an exercise's position is worth to the learner, by proof, and whether its goal can be met. */

/** @import { Design } from "./design.js" */

import { createGame } from "../dist/engine.js";

const PROOF_TIME = 5000;
const MOST_LISTED = 12;

/**
 * @param {string[]} solutions
 * @param {number} count Of legal moves.
 * @param {number} unproven
 * @returns {string}
 */
function describeSolutions(solutions, count, unproven) {
  if (solutions.length === count) return "Every first move keeps the goal.";
  const listed = solutions.slice(0, MOST_LISTED).join(", ") + (solutions.length > MOST_LISTED ? " and more" : "");
  const rest = unproven ? ` Another ${unproven} could not be proven in time.` : "";
  return `Solved by ${solutions.length} of the ${count} moves: ${listed}.${rest}`;
}

/**
 * `problem` is empty where the goal can be met.
 *
 * @param {Design} design With a goal, and a good position that is not finished.
 * @param {AbortSignal} signal
 * @returns {Promise<{ worth: string, problem: string }>}
 */
export async function appraise({ game, attributes }, signal) {
  const { size, setup, position, goal } = Object.fromEntries(attributes);
  const findings = await (await createGame(game, { size, setup, position })).analyze({ time: PROOF_TIME, signal });
  const [wins = [], draws = [], unproven = []] = ["win", "draw", null].map((outcome) =>
    findings.filter((finding) => finding.outcome === outcome).map(({ move }) => move),
  );
  const solutions = goal === "win" ? wins : [...wins, ...draws];

  if (solutions.length === 0 && unproven.length > 0)
    return { worth: "", problem: "This goal could not be proven in time. Add moves, or use a smaller board." };
  const result = wins.length ? "wins" : !draws.length ? "loses" : unproven.length ? "at least draws" : "draws";
  const worth = `With best play, the player to move ${result}.`;
  if (solutions.length > 0)
    return { worth: `${worth} ${describeSolutions(solutions, findings.length, unproven.length)}`, problem: "" };
  const remedy = draws.length ? "Ask for the draw, or change the position." : "Change the position.";
  return { worth, problem: `No move ${goal === "win" ? "wins" : "holds the draw"} from here. ${remedy}` };
}
