/** What the page says beside a match by link: whose move it is, and when to send. */

/** @import { Correspondence } from "./correspondence.js" */

import { linkFor, nameOf, nameOrSeat, otherSeat } from "./correspondence.js";
import { find } from "./dom.js";
import { TITLES } from "./games.js";
import { offerLink } from "./sharing.js";

/**
 * @param {Correspondence} match One that is over.
 * @returns {string}
 */
export function resultOf({ seat, state: { winner } }) {
  if (winner === null) return "A draw";
  return winner === seat ? "You won" : "You lost";
}

/**
 * @param {Correspondence} match
 * @param {boolean} hasMoved Since the match was opened.
 * @returns {[heading: string, advice: string]}
 */
function describe(match, hasMoved) {
  const { seat, state } = match;
  const friend = nameOf(match, otherSeat(seat)) ?? "your friend";
  if (state.over) {
    const result = resultOf(match);
    if (hasMoved) return [`${result}. Send the last link`, `It shows ${friend} how the match ended.`];
    return [result, `This link shows ${friend} how the match ended.`];
  }
  if (state.turn !== seat && state.moves.length === 0)
    return [`Now send the link to ${friend}`, `This time ${friend} makes the first move.`];
  if (state.turn !== seat) return [`Now send the link to ${friend}`, "Then open the link that comes back."];
  if (hasMoved) return ["Move again", "A box earns another move. Send the link when your turn is over."];
  return ["Your move", `Make it, and you get a link to send to ${friend}.`];
}

/**
 * @param {Correspondence} match
 * @param {boolean} hasMoved Since the match was opened.
 * @returns {void}
 */
export function showTurn(match, hasMoved) {
  const { seat, state } = match;
  const [heading, advice] = describe(match, hasMoved);
  const game = TITLES[state.game].toLowerCase();
  const isToSend = state.turn !== seat;
  find("#turn", HTMLElement).classList.toggle("due", isToSend && (hasMoved || !state.over));
  find("#turn h2", HTMLElement).textContent = heading;
  find("#advice", HTMLElement).textContent = advice;
  find("#sending", HTMLElement).hidden = !isToSend;
  find("#take-back", HTMLElement).hidden = !hasMoved || state.over;
  find("#rematch", HTMLElement).hidden = !state.over;
  find("#playing-as", HTMLElement).textContent = `You are ${nameOrSeat(match, seat)}.`;
  offerLink(linkFor(match), state.over ? `Our match of ${game} is over.` : `Your move in ${game}.`);
}

/**
 * @param {Correspondence} match The match itself, which the board has left.
 * @returns {void}
 */
export function showExploring(match) {
  showTurn(match, false);
  find("#turn h2", HTMLElement).textContent = "Trying other moves";
  find("#advice", HTMLElement).textContent = "Nothing played here counts. The match and its link stay as they were.";
}
