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
 * @returns {boolean} Whether it was stored. Storage may be full or refused.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {void}
 */
export function forget(name) {
  if (recall(name) !== null) localStorage.removeItem(PREFIX + name);
}

/**
 * The whole names of what is remembered, of those that start in this way.
 *
 * @param {string} start
 * @returns {string[]}
 */
export function namesStartingWith(start) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/**
 * Calls back with the name of whatever another tab remembers or forgets.
 *
 * @param {(name: string) => void} listener
 * @returns {void}
 */
export function onRemembered(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
