/**
 * Takes a fresh game through every state that has words of its own, whatever its language. It runs in the page:
 * `game.evaluate(gatherTexts, { chains: LOOP_AND_CHAIN })`. Returns, for each stop, all the text on show or spoken, and
 * what does not fit. With `languages`, it looks at each stop in each of them, so that one walk serves them all.
 */
export async function gatherTexts(game, { chains, languages }) {
  const [root, stops] = [game.shadowRoot, {}];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = (action) =>
    [...root.querySelectorAll(`[data-action="${action}"]`)].find((button) => !button.closest("[hidden]")).click();

  const set = (properties) => (Object.assign(game, properties), pause());
  async function until(holds) {
    while (!holds()) await pause();
  }

  function look(stop) {
    if (!languages) return record(stop);
    for (const lang of languages) {
      Object.assign(game, { lang, dir: lang === "ar" ? "rtl" : "ltr" });
      // This redraws now, where a new `lang` alone would wait for a microtask.
      window.PencilGames.registerTranslation("en", {});
      record(`${stop}, ${lang}`);
    }
  }

  function record(stop) {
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
    look(`${opponent}: review`);
    press("more");
    press("results");
    for (let ply = game.state.moves.length; ply > 0; ply--) {
      press("previous-move");
      while (!root.querySelector("[part~=result]")) await pause();
      look(`${opponent}: review of move ${ply - 1}`);
    }
    root.querySelector("[data-move]").click();
    await until(() => root.querySelector(".line-move"));
    look(`${opponent}: a tried move`);
    press("back-to-match");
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
  press("delete");
  look("question about the save");
  press("confirm");
  look("deleted save");

  // The names have no letters, so that all words are the element's own.
  await set({ names: "101, 202", marks: `${game.state.legalMoves[0]} b2=1`, controls: "all resign" });
  await move();
  press("resign");
  look("question about resigning");
  press("resign-as");
  look("resigned");
  await set({ names: null, marks: null });

  if (game.localName === "dots-and-boxes") {
    await set({ strategy: "ladder" });
    press("settings");
    await game.resign();
    look("levels");
    await set({ readOnly: true, controls: "review", size: 3, position: chains });
    press("chains");
    look("chains");
    await game.showMove(0);
    await until(() => root.querySelector(".costs:not([hidden])"));
    root.querySelector(".costs button").click();
    look("a move that cost boxes");
  }

  await set({ readOnly: false, controls: null, position: null, size: 3, puzzle: "medium" });
  await game.newGame();
  look("puzzle");
  for (const tried of game.state.legalMoves) {
    await game.play(tried);
    await until(() => game.state.verdict !== "open" && game.state.turn !== "computer");
    look(`puzzle after ${tried}`);
    await game.undo();
  }
  while (game.state.verdict !== "solved") {
    const judged = new Promise((resolve) => game.addEventListener("gameverdict", resolve, { once: true }));
    await game.play((await game.hint()).move);
    await judged;
    await until(() => game.state.turn !== "computer");
  }
  look("solved");
  return stops;
}
