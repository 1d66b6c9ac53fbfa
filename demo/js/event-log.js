/** Lists the events that games fire, newest last. */

import { ELEMENTS } from "./published.js";

const MOST_ENTRIES = 200;

/**
 * @param {HTMLElement} source Any ancestor of the games, because their events bubble.
 * @param {HTMLElement} log
 * @returns {void}
 */
export function logEvents(source, log) {
  // `gamechange` follows nearly every other event, and has nothing of its own to show.
  for (const type of ELEMENTS["dots-and-boxes"].events.filter((name) => name !== "gamechange")) {
    source.addEventListener(type, (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      const [entry, name] = [document.createElement("p"), document.createElement("b")];
      const fields = Object.entries(detail).filter(([key]) => key !== "state");
      name.textContent = type;
      entry.append(name, " ", fields.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(", "));
      log.append(entry);
      if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
      log.scrollTop = log.scrollHeight;
    });
  }
}
