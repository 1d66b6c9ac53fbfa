/** Opens the match that is pasted, or that the address holds, in its review. */

import { replaceAddress } from "./address.js";
import { find } from "./dom.js";
import { fieldsOf, linkTo, readRecord } from "./links.js";
import { offerLink } from "./sharing.js";

const pasted = find("#record", HTMLTextAreaElement);
const problem = find("#problem", HTMLElement);

/**
 * A fault leaves the match on show as it is.
 *
 * @param {string} text A record, or a link that holds one.
 * @returns {Promise<void>}
 */
async function open(text) {
  problem.textContent = "";
  try {
    const { game, record, over, moves } = await readRecord(
      /[#&]match=/.test(text) ? (fieldsOf(text).get("match") ?? "") : text,
    );
    // Only a diagram can be reviewed before its end, and only a live board can be played on from the review.
    const board = Object.assign(document.createElement(game), {
      record,
      readOnly: !over,
      controls: over ? "review undo" : "review",
      storage: "none",
      coordinates: true,
    });
    find("#stage", HTMLElement).replaceChildren(board);
    find("#match", HTMLElement).hidden = false;
    find("main", HTMLElement).classList.remove("empty");
    replaceAddress(linkTo("review.html", record));
    offerLink(linkTo("review.html", record), "Have a look at this match.");
    await (over ? board.showMove(moves.length) : board.ready);
    find("#match", HTMLElement).scrollIntoView({ block: "nearest" });
  } catch (error) {
    problem.textContent = `That match cannot be opened: ${/** @type {Error} */ (error).message}.`;
  }
}

/** @returns {void} */
function openAddress() {
  if (location.hash.includes("match=")) void open(location.hash);
}

find("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  void open(pasted.value);
});
addEventListener("hashchange", openAddress);
openAddress();
