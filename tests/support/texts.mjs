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

  async function look(stop) {
    if (!languages) return record(stop);
    for (const lang of languages) {
      await set({ lang, dir: lang === "ar" ? "rtl" : "ltr" });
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
    await look(`${opponent}: hint`);
    await move();
    await game.undo();
    await look(`${opponent}: undo`);
    while (!game.state.over) {
      await move();
      await look(`${opponent}: move ${game.state.moves.length}`);
    }
    press("reset");
    await look(`${opponent}: question about the tally`);
    press("confirm");
    await look(`${opponent}: tally reset`);
    press("open-review");
    await game.review();
    await look(`${opponent}: review`);
    press("more");
    press("results");
    for (let ply = game.state.moves.length; ply > 0; ply--) {
      press("previous-move");
      while (!root.querySelector("[part~=result]")) await pause();
      await look(`${opponent}: review of move ${ply - 1}`);
    }
    root.querySelector("[data-move]").click();
    await until(() => root.querySelector(".line-move"));
    await look(`${opponent}: a tried move`);
    press("back-to-match");
    press("close-review");
  }

  await look("start");
  await playOut("computer");
  await game.newGame();
  await move();
  for (const panel of ["help", "storage", "settings"]) {
    press(panel);
    await look(panel);
  }
  root.querySelector("input[name=opponent][value=human]").click();
  await look("waiting settings");
  press("new");
  await look("new match");
  await game.newGame();
  await playOut("two players");

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  await game.newGame();
  await move();
  await look("failed save");
  Storage.prototype.setItem = setItem;
  press("retry");
  await look("recovered save");

  const key = Object.keys(localStorage).find((name) => name.includes(game.localName));
  localStorage.setItem(key, "{");
  dispatchEvent(new StorageEvent("storage", { key }));
  press("storage");
  await game.play(game.state.legalMoves[0]);
  await look("unreadable save");
  press("discard");
  press("delete");
  await look("question about the save");
  press("confirm");
  await look("deleted save");

  // The names have no letters, so that all words are the element's own.
  await set({ names: "101, 202", marks: `${game.state.legalMoves[0]} b2=1`, controls: "all resign" });
  await move();
  press("resign");
  await look("question about resigning");
  press("resign-as");
  await look("resigned");
  await set({ names: null, marks: null });

  if (game.localName === "dots-and-boxes") {
    await set({ strategy: "ladder" });
    press("settings");
    await game.resign();
    await look("levels");
    await set({ readOnly: true, controls: "review", size: 3, position: chains });
    press("chains");
    await look("chains");
    await game.showMove(0);
    await until(() => root.querySelector(".costs:not([hidden])"));
    root.querySelector(".costs button").click();
    await look("a move that cost boxes");
  }

  await set({ readOnly: false, controls: null, position: null, size: 3, puzzle: "medium" });
  await game.newGame();
  await look("puzzle");
  for (const tried of game.state.legalMoves) {
    await game.play(tried);
    await until(() => game.state.verdict !== "open" && game.state.turn !== "computer");
    await look(`puzzle after ${tried}`);
    await game.undo();
  }
  while (game.state.verdict !== "solved") {
    const judged = new Promise((resolve) => game.addEventListener("gameverdict", resolve, { once: true }));
    await game.play((await game.hint()).move);
    await judged;
    await until(() => game.state.turn !== "computer");
  }
  await look("solved");

  await game.newGame();
  await game.resign();
  await until(() => root.querySelector("[data-suggested]"));
  await look("given up");
  await game.showMove(1);
  await look("a move of the starting position");
  return stops;
}
