/* global expect, test */
require("pencil-games/dist/pencil-games.js");

function mount() {
  document.body.innerHTML = "<tic-tac-toe>Loading</tic-tac-toe>";
  return document.body.firstChild;
}

test("a page that holds the tag shows its fallback", async () => {
  const game = mount();
  const { detail } = await new Promise((resolve) => game.addEventListener("gameerror", resolve));
  expect(detail).toMatchObject({ code: "wasm-unavailable", state: null });
  const shown = game.shadowRoot.querySelector("slot").assignedNodes();
  expect(shown.map((node) => node.textContent)).toEqual(["Loading"]);
});

test("ready and the methods reject, and say why", async () => {
  const game = mount();
  await expect(game.ready).rejects.toMatchObject({ code: "wasm-unavailable" });
  await expect(game.play("a1")).rejects.toMatchObject({ code: "wasm-unavailable" });
  expect(game.state).toBeNull();
});
