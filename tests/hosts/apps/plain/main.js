import "pencil-games/dots-and-boxes";
import "pencil-games/tic-tac-toe";
import "pencil-games/locales/de";
import { createGame } from "pencil-games/engine";

const game = await createGame("tic-tac-toe", { position: "a1 a2 b1 b2" });
document.querySelector("output").value = (await game.hint()).move;
