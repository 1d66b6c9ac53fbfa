/** The list of mistakes on this device. */

/** @import { Mistake } from "./list.js" */

import { forget, recall, remember } from "../memory.js";
import { readList, writeList } from "./list.js";

const NAME = "mistakes";

/** @returns {Mistake[] | undefined} Nothing if what is stored cannot be read. */
export function storedMistakes() {
  return readList(recall(NAME));
}

/**
 * Reads the list afresh, so that no other tab's change is lost. A list that cannot be read is left as it is.
 *
 * @param {(list: Mistake[]) => Mistake[]} change
 * @returns {boolean} Whether the change was stored.
 */
export function changeMistakes(change) {
  const list = storedMistakes();
  return list !== undefined && remember(NAME, writeList(change(list)));
}

/** @returns {void} */
export function eraseMistakes() {
  forget(NAME);
}
