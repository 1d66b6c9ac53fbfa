/** Lists the events that games fire, newest last. */

const EVENTS = /** @type {const} */ ([
  "gameready",
  "gamestart",
  "gamemove",
  "gameundo",
  "gameover",
  "gameverdict",
  "gamestep",
  "gameerror",
]);
const MOST_ENTRIES = 200;

/**
 * @param {HTMLElement} source Any ancestor of the games, because their events bubble.
 * @param {HTMLElement} log
 * @returns {void}
 */
export function logEvents(source, log) {
  for (const type of EVENTS) {
    source.addEventListener(type, ({ detail }) => {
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
