import {
  DotsAndBoxesElement,
  type GameEventMap,
  type Player,
  type State,
  type Verdict,
  registerTranslation,
} from "pencil-games";
import "pencil-games/locales/de";

const dots = document.createElement("dots-and-boxes");
const noughts = document.querySelector("tic-tac-toe")!;

dots.size = { columns: 4, rows: 5 };
dots.strategy = "expert";
dots.position = ["a1-b1"];
noughts.readOnly = true;
export const state: State = await dots.play("a1-a2");
export const margin: number | null = (await noughts.hint()).margin;
export const isDots: boolean = new DotsAndBoxesElement() instanceof DotsAndBoxesElement;

dots.addEventListener("gamemove", ({ detail }) => detail.boxes.join(detail.move));
document.addEventListener("gameover", ({ detail }) => detail.winner === "human" && detail.counted);
window.addEventListener("gameerror", (event: GameEventMap["gameerror"]) => event.detail.code === "storage-failed");
dots.addEventListener("click", (event) => event.clientX);
registerTranslation("nl", { "action.undo": "Terug" });

dots.strategy = "ladder";
dots.level = state.level;
dots.names = ["Ada", null];
dots.seat = "second";
dots.record = state.record;
noughts.goal = "win";
noughts.puzzle = "easy";
noughts.seed = "daily";
noughts.marks = ["a1", "b2=A"];
export const loser: Player | null = (await dots.resign("first")).resigned;
export const verdict: Verdict | null = (await dots.load(state.record)).verdict;
export const step: number | null = (await dots.showMove(null)).step;
export const opener: string | null = dots.state?.opponent === "human" ? dots.state.names.first : null;
noughts.addEventListener("gameverdict", ({ detail }) => detail.verdict === "on-track" && detail.move.length);
document.addEventListener("gamestep", ({ detail }) => detail.step?.toFixed());

dots.sizes = [2, 3, "4x5"];
export const status: string = (await dots.configure({ size: 4, names: ["Ada", null] })).text.status;
await dots.configure(dots.state!.settings);
dots.addEventListener("gamechange", ({ detail }) => detail.state.actions.map((action) => dots.perform(action)));
dots.addEventListener("gamehint", ({ detail }) => detail.hint.reason === detail.state.hint?.reason);

// @ts-expect-error: a strategy of the other game
await noughts.configure({ strategy: "calm" });
// @ts-expect-error: no such action
await dots.perform("undo");
// @ts-expect-error: tic-tac-toe has no ladder
noughts.strategy = "ladder";
// @ts-expect-error: no such goal
noughts.goal = "lose";
// @ts-expect-error: a player, not a name
await dots.resign("Ada");
// @ts-expect-error: null closes the review
await dots.showMove();
// @ts-expect-error: no such verdict
noughts.addEventListener("gameverdict", ({ detail }) => detail.verdict === "right");
// @ts-expect-error: a strategy of the other game
noughts.strategy = "expert";
// @ts-expect-error: the state is read-only
dots.state = null;
// @ts-expect-error: the state is null until the element is ready
dots.state.moves.join();
// @ts-expect-error: a move is text
await dots.play(4);
// @ts-expect-error: a detail of another event
dots.addEventListener("gamestart", ({ detail }) => detail.move);
// @ts-expect-error: no such message
registerTranslation("nl", { undo: "Terug" });
