import "pencil-games/dots-and-boxes";
import "pencil-games/locales/de";

// Together the three would pass the size at which Vite warns of a chunk.
const [{ createGame }] = await Promise.all([import("pencil-games/engine"), import("pencil-games/tic-tac-toe")]);

const game = await createGame("tic-tac-toe", { position: "a1 a2 b1 b2" });
document.querySelector("output").value = (await game.hint()).move;
