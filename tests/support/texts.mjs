/**
 * Takes a fresh game through every state that has words of its own, whatever its language. It runs in the page:
 * `game.evaluate(gatherTexts)`. Returns, for each stop, all the text on show or spoken, and what does not fit.
 */
export async function gatherTexts(game) {
  const [root, stops] = [game.shadowRoot, {}];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = (action) => root.querySelector(`[data-action="${action}"]`).click();

  function look(stop) {
    const nodes = [...root.querySelectorAll(".frame *")];
    const texts = nodes.flatMap((node) => [
      // A save's key and the board's coordinates are notation, not language.
      node.childElementCount === 0 && !node.matches("code, [part~=coordinate]") && node.textContent,
      ...["aria-label", "aria-valuetext", "aria-description", "title"].map((name) => node.getAttribute(name)),
    ]);
    const card = root.querySelector("[part~=game]").getBoundingClientRect();
    const overflowing = nodes.filter((node) => {
      if (!node.textContent || node.closest("[part~=board], [aria-live]") || node.clientWidth === 0) return false;
      const { left, right } = node.getBoundingClientRect();
      const spills = node.scrollWidth > node.clientWidth + 1 && getComputedStyle(node).textOverflow !== "ellipsis";
      return spills || left < card.left - 1 || right > card.right + 1;
    });
    stops[stop] = { texts: texts.filter(Boolean), overflowing: overflowing.map((node) => node.textContent) };
  }

  async function move() {
    await game.play(game.state.legalMoves[0]);
    while (game.state.turn === "computer") await pause();
  }

  async function playOut(opponent) {
    await game.hint();
    look(`${opponent}: hint`);
    await move();
    await game.undo();
    look(`${opponent}: undo`);
    while (!game.state.over) {
      await move();
      look(`${opponent}: move ${game.state.moves.length}`);
    }
    press("reset");
    look(`${opponent}: question about the tally`);
    press("confirm");
    look(`${opponent}: tally reset`);
    press("open-review");
    await game.review();
    press("results");
    for (let ply = game.state.moves.length; ply > 0; ply--) {
      press("previous-move");
      while (!root.querySelector("[part~=result]")) await pause();
      look(`${opponent}: review of move ${ply - 1}`);
    }
    press("close-review");
  }

  look("start");
  await playOut("computer");
  await game.newGame();
  await move();
  for (const panel of ["help", "storage", "settings"]) {
    press(panel);
    look(panel);
  }
  root.querySelector("input[name=opponent][value=human]").click();
  look("waiting settings");
  press("new");
  look("new match");
  await game.newGame();
  await playOut("two players");

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  await game.newGame();
  await move();
  look("failed save");
  Storage.prototype.setItem = setItem;
  press("retry");
  look("recovered save");

  const key = Object.keys(localStorage).find((name) => name.includes(game.localName));
  localStorage.setItem(key, "{");
  dispatchEvent(new StorageEvent("storage", { key }));
  press("storage");
  await game.play(game.state.legalMoves[0]);
  look("unreadable save");
  press("discard");
  await game.clearSaved();
  look("deleted save");
  return stops;
}
