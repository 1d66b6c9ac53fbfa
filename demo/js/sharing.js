/** A page's link to send: by the device's share sheet where it has one, and by the clipboard. */

import { copyText } from "./clipboard.js";
import { find } from "./dom.js";

const link = find("#link", HTMLElement);
const outcome = find("#sent", HTMLElement);
const share = find("#share", HTMLButtonElement);
const copy = find("#copy", HTMLButtonElement);

let invitation = "";

/**
 * @param {string} url
 * @param {string} text What goes with it in a message.
 * @returns {void}
 */
export function offerLink(url, text) {
  invitation = text;
  if (link.textContent !== url) outcome.textContent = "";
  link.textContent = url;
}

/** @returns {Promise<void>} */
async function copyLink() {
  const said = await copyText(link);
  outcome.textContent = said === "Copied." ? "Copied. Paste it into a message." : said;
}

share.hidden = !("share" in navigator);
copy.classList.toggle("primary", share.hidden);
copy.addEventListener("click", copyLink);
share.addEventListener("click", async () => {
  try {
    // eslint-disable-next-line floor/no-newer-api -- The button is hidden in a browser that cannot share.
    await navigator.share({ text: invitation, url: link.textContent ?? "" });
    outcome.textContent = "Shared.";
  } catch (error) {
    // Closing the sheet is no failure.
    if (/** @type {Error} */ (error).name !== "AbortError") await copyLink();
  }
});
