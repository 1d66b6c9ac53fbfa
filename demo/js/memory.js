/** What the site's own pages remember on this device. A visitor whose browser refuses storage just starts afresh. */

const PREFIX = "pencil-games-site:";

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // The page works without it.
  }
}

/**
 * Calls back with the name of whatever another tab remembers.
 *
 * @param {(name: string) => void} listener
 * @returns {void}
 */
export function onRemembered(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
