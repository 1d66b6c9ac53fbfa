/** Reading and changing a page's address. Anyone can write an address, so every field has a limit. */

/** The same limit as for an attribute of a board. */
const LONGEST_VALUE = 4096;
const LONGEST_NAME = 40;
const MOST_FIELDS = 100;

/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /[.,;:!?)\]>'"”’»…。]{1,8}$/;

/**
 * @param {string} text
 * @returns {string}
 */
function withoutPunctuation(text) {
  return text.replace(PUNCTUATION, "");
}

/**
 * A title, a name or a drawing of a board can end with a full stop of its own.
 *
 * @param {string} name
 * @param {string} value
 * @returns {boolean}
 */
function mayEndWithPunctuation(name, value) {
  return name === "label" || name === "names" || value.includes("\n");
}

/**
 * Reads a query or a fragment. A field that is past its limit is left out, and named in `faults`.
 *
 * @param {string} text With or without its `?` or `#`.
 * @param {Record<string, number>} [limits] The most characters of each field that does not have the usual 4,096.
 * @returns {{ fields: URLSearchParams, faults: string[] }}
 */
export function readFields(text, limits = {}) {
  const all = [...new URLSearchParams(text.replace(/^#/, ""))];
  // A link in a message often takes in the full stop or the bracket after it.
  // This runs below the floor too, before the page can say so: hence no `at` or `hasOwn`.
  const last = all[all.length - 1];
  if (last && !mayEndWithPunctuation(...last))
    all[all.length - 1] = [withoutPunctuation(last[0]), withoutPunctuation(last[1])];

  const fields = new URLSearchParams();
  const faults = all.length > MOST_FIELDS ? [`there are more than ${MOST_FIELDS} fields`] : [];
  for (const [name, value] of all.slice(0, MOST_FIELDS)) {
    if (name.length > LONGEST_NAME) continue;
    const limit = Object.keys(limits).includes(name) ? Number(limits[name]) : LONGEST_VALUE;
    if (value.length > limit)
      faults.push(`the field "${name}" is longer than ${limit.toLocaleString("en")} characters`);
    else fields.append(name, value);
  }
  return { fields, faults };
}

/** Safari throws after 100 changes of the history in 30 seconds. This allows 50 at once, and then one a second. */
const SAFARI_PERIOD = 30_000;
const MOST_AT_ONCE = 50;
const PAUSE = 1000;

let recentChanges = 0;
/** @type {(() => void) | undefined} */
let waitingChange;

/**
 * Replaces the address, without a new entry in the history. After many changes, the latest one may wait a second.
 *
 * @param {string} address
 * @param {unknown} [state]
 * @returns {void}
 */
export function replaceAddress(address, state = null) {
  function change() {
    recentChanges += 1;
    setTimeout(() => (recentChanges -= 1), SAFARI_PERIOD);
    history.replaceState(state, "", address);
  }
  if (!waitingChange && recentChanges < MOST_AT_ONCE) return change();
  if (!waitingChange) setTimeout(makeWaitingChange, PAUSE);
  waitingChange = change;
}

/** @returns {void} */
function makeWaitingChange() {
  waitingChange?.();
  waitingChange = undefined;
}

// A change that is still waiting belongs to the entry of the history that the visitor has left.
addEventListener("popstate", () => (waitingChange = undefined));
