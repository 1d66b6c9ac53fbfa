/** Carries what an author chooses under the preview's own Settings into the builder's form. */

/** @import { GameElement, State } from "../dist/index.js" */

import { sizeText } from "./games.js";
import { fill } from "./options.js";
import { rowOf } from "./published.js";

/**
 * @param {State} state
 * @returns {Record<string, string>} Each setting as the value of its attribute.
 */
function settingsOf({ settings: { size, strategy, level, first, opponent, names } }) {
  const written = names.map((name) => (name?.includes(",") ? `"${name}"` : (name ?? "")));
  return {
    size: sizeText(size),
    strategy,
    level: String(level),
    first,
    opponent,
    names: written.join(", ").replace(/, $/, ""),
  };
}

/**
 * @param {GameElement} board
 * @param {() => void} onChange Called after the form has been changed.
 * @returns {void}
 */
export function followSettings(board, onChange) {
  /** @type {Record<string, string>} */
  let known = {};
  board.addEventListener("gameready", ({ detail }) => (known = settingsOf(detail.state)));
  board.addEventListener("gamechange", ({ detail: { state } }) => {
    const now = settingsOf(state);
    const changes = Object.entries(now).filter(([name, value]) => value !== known[name]);
    known = now;
    for (const [name, value] of changes) fill(name, value === rowOf(state.game, name)?.default ? "" : value);
    if (changes.length > 0) onChange();
  });
}
