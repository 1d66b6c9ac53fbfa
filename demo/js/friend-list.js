/** The list of this device's matches by link, with whose move it is in each. */

/** @import { Correspondence } from "./correspondence.js" */

import { linkFor, nameOf, otherSeat, progressOf } from "./correspondence.js";
import { create, find } from "./dom.js";
import { forgetMatch, kept, keptIds } from "./friend-memory.js";
import { resultOf } from "./friend-turn.js";
import { TITLES } from "./games.js";

const section = find("#matches", HTMLElement);
const list = find("ul", HTMLElement, section);
const forgotten = find("#forgotten", HTMLElement);

/**
 * Matches that wait for this player come first, and finished ones last.
 *
 * @param {Correspondence | undefined} match
 * @returns {number}
 */
function rank(match) {
  if (!match || match.state.over) return 2;
  return match.state.turn === match.seat ? 0 : 1;
}

/**
 * @param {Correspondence} match
 * @returns {{ title: string, standing: string }}
 */
function describe(match) {
  const { seat, state } = match;
  const friend = nameOf(match, otherSeat(seat)) ?? "a friend";
  const turn = state.turn === seat ? "Your move" : `Waiting for ${friend}`;
  const board = `${state.size.columns} × ${state.size.rows}`;
  return {
    title: `${TITLES[state.game]} with ${friend}`,
    standing: `${state.over ? resultOf(match) : turn} · ${board} · ${progressOf(state)}`,
  };
}

/**
 * @param {string} id
 * @param {string} title
 * @returns {Promise<void>}
 */
async function forgetWithUndo(id, title) {
  const bringBack = forgetMatch(id);
  const undo = create("button", { className: "quiet", type: "button" }, "Undo");
  undo.addEventListener("click", async () => {
    bringBack();
    forgotten.replaceChildren();
    await showMatches();
    find("h2", HTMLElement, section).focus();
  });
  forgotten.replaceChildren(`Forgotten: ${title}. `, undo);
  await showMatches();
  undo.focus();
}

/**
 * @param {string} id
 * @param {Correspondence | undefined} match One that cannot be read is listed too, so that it can be forgotten.
 * @returns {HTMLElement}
 */
function row(id, match) {
  const { title, standing } = match ? describe(match) : { title: "A match that cannot be opened", standing: "" };
  const name = match ? create("a", { href: linkFor(match) }, title) : title;
  const forget = create("button", { className: "quiet", type: "button" }, "Forget");
  forget.setAttribute("aria-label", `Forget: ${title}`);
  forget.addEventListener("click", () => forgetWithUndo(id, title));
  const words = create("div", {}, name, create("p", { className: "note" }, standing));
  return create("li", { className: rank(match) === 0 ? "card due" : "card" }, words, forget);
}

/** @returns {Promise<void>} */
export async function showMatches() {
  const entries = await Promise.all(keptIds().map(async (id) => ({ id, match: await kept(id) })));
  entries.sort((one, other) => rank(one.match) - rank(other.match));
  list.replaceChildren(...entries.map(({ id, match }) => row(id, match)));
  section.hidden = entries.length === 0 && !forgotten.hasChildNodes();
}
