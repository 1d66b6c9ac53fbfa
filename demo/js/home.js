/** The home page: the game that the address names, and an example that works when it is pasted elsewhere. */

import { find } from "./dom.js";
import { gameNamed } from "./games.js";
import { watchForMistakes } from "./mistakes/watch.js";

/**
 * A phone shows one game at a time.
 *
 * @returns {void}
 */
function showChosenGame() {
  find(".games", HTMLElement).dataset.shown = find("[name=shown]:checked", HTMLInputElement).value;
}

/**
 * The browser cannot scroll to a game that is hidden.
 *
 * @returns {void}
 */
function showNamedGame() {
  const game = gameNamed(location.hash.slice(1));
  if (game) find(`[name=shown][value=${game}]`, HTMLInputElement).checked = true;
  showChosenGame();
}

find(".switch", HTMLElement).addEventListener("input", showChosenGame);
addEventListener("hashchange", showNamedGame);
showNamedGame();
watchForMistakes(find(".games", HTMLElement));

for (const address of document.querySelectorAll("#example .address"))
  address.textContent = new URL(address.textContent ?? "", location.href).href;
