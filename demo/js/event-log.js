/** Lists the events that games fire, newest last. */

import { ELEMENTS } from "./published.js";

const MOST_ENTRIES = 200;
/** The values of every move would fill the log. */
const LONGEST_ENTRY = 200;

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
      const text = fields.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(", ");
      entry.append(name, " ", text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text);
      log.append(entry);
      if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
      log.scrollTop = log.scrollHeight;
    });
  }
}
