/** Play a friend by link. The address is always the link to send, and this device remembers which side it plays. */

/** @import { GameName } from "../dist/index.js" */
/** @import { Correspondence } from "./correspondence.js" */

import { compare, keep, kept, linkFor, otherSeat, readLink } from "./correspondence.js";
import { find } from "./dom.js";
import { nameOf, showExploring, showTurn } from "./friend-turn.js";
import { SIZES, TITLES, uniqueName } from "./games.js";
import { onRemembered } from "./memory.js";

const setup = find("#setup", HTMLFormElement);
const stage = find("#stage", HTMLElement);
const problem = find("#problem", HTMLElement);
const question = find("#question", HTMLDialogElement);

/**
 * The match as it was opened, which is where Take back returns to, and as it is now.
 *
 * @type {{ opened: Correspondence, now: Correspondence } | undefined}
 */
let onShow;

/**
 * @param {Correspondence} match
 * @returns {void}
 */
function publish(match) {
  keep(match);
  history.replaceState(match.seat, "", linkFor(match));
}

/**
 * @param {Correspondence} opened
 * @returns {void}
 */
function show(opened) {
  const { game, record } = opened.state;
  const shown = (onShow = { opened, now: opened });
  const board = Object.assign(document.createElement(game), {
    opponent: "human",
    record,
    seat: opened.seat,
    controls: "resign review help",
    storage: "none",
  });
  const exploring = new AbortController();
  for (const type of /** @type {const} */ (["gamemove", "gameover"])) {
    board.addEventListener(
      type,
      ({ detail: { state } }) => {
        shown.now = { ...opened, state };
        publish(shown.now);
        showTurn(shown.now, true);
        if (state.turn !== opened.seat) find("#turn", HTMLElement).scrollIntoView({ block: "nearest" });
      },
      { signal: exploring.signal },
    );
  }
  // With no Undo on the board, this is the review's Play from here.
  board.addEventListener("gameundo", () => {
    exploring.abort();
    board.removeAttribute("seat");
    showExploring(shown.now);
  });
  stage.replaceChildren(board);
  document.body.dataset.view = "match";
  publish(opened);
  showTurn(opened, false);
}

/** @returns {Promise<void>} */
async function showSetup() {
  onShow = undefined;
  stage.replaceChildren();
  document.body.dataset.view = "setup";
  const last = await kept();
  find("#resume", HTMLElement).hidden = !last;
  if (!last) return;
  const friend = nameOf(last, otherSeat(last.seat)) ?? "a friend";
  const textContent = `Back to ${TITLES[last.state.game].toLowerCase()} with ${friend}`;
  Object.assign(find("#resume a", HTMLAnchorElement), { href: linkFor(last), textContent });
}

/**
 * Shows this device's match, and asks before the link replaces it.
 *
 * @param {Correspondence} linked
 * @param {Correspondence} known
 * @returns {void}
 */
function ask(linked, known) {
  show(known);
  const isOlder = compare(linked.state, known.state) === "older";
  const [theirs, ours] = [linked, known].map(
    ({ state }) => `move ${state.moves.length}${state.resigned ? " and a resignation" : ""}`,
  );
  find("h2", HTMLElement, question).textContent = isOlder ? "This is an older link" : "This link has different moves";
  find("p", HTMLElement, question).textContent =
    `It goes up to ${theirs}. The match on this device has reached ${ours}.`;
  question.returnValue = "";
  question.onclose = () => question.returnValue === "link" && show(linked);
  question.showModal();
}

/** @returns {Promise<void>} */
async function openAddress() {
  problem.textContent = "";
  question.close("");
  if (!location.hash.includes("=")) return showSetup();
  try {
    const received = await readLink(location.hash);
    const known = onShow?.now.id === received.id ? onShow.now : await kept(received.id);
    // Whoever opens a link that they sent stays on their own side. Without storage, the tab's history knows it.
    const linked = { ...received, seat: known?.seat ?? history.state ?? received.seat };
    if (known && compare(linked.state, known.state) !== "follows") ask(linked, known);
    else show(linked);
  } catch (error) {
    problem.textContent = `This link cannot be opened: ${/** @type {Error} */ (error).message}. Ask for it again, whole.`;
    if (onShow) publish(onShow.now);
    else await showSetup();
  }
}

/** @returns {void} */
function offerSizes() {
  const sizes = SIZES[/** @type {GameName} */ (new FormData(setup).get("game"))];
  find("#size", HTMLSelectElement).replaceChildren(
    ...sizes.map((n) => new Option(`${n} × ${n}`, `${n}`, n === 3, n === 3)),
  );
}

setup.addEventListener("submit", async (event) => {
  event.preventDefault();
  const data = new FormData(setup);
  const board = document.createElement(/** @type {GameName} */ (data.get("game")));
  Object.assign(board, {
    hidden: true,
    opponent: "human",
    storage: "none",
    size: data.get("size"),
    names: data.getAll("name"),
  });
  stage.replaceChildren(board);
  const state = await board.ready;
  problem.textContent = "";
  history.pushState(null, "");
  show({ id: uniqueName(), seat: "first", state });
  find("#turn h2", HTMLElement).focus({ preventScroll: true });
  scrollTo(0, 0);
});
find("fieldset", HTMLElement, setup).addEventListener("input", offerSizes);
find("#take-back", HTMLElement).addEventListener("click", () => {
  if (onShow) show(onShow.opened);
  find("#turn h2", HTMLElement).focus();
});
find("#switch", HTMLElement).addEventListener(
  "click",
  () => onShow && show({ ...onShow.now, seat: otherSeat(onShow.now.seat) }),
);
onRemembered(async (name) => {
  const latest = name === `friend:${onShow?.now.id}` && (await kept(onShow?.now.id));
  if (latest && onShow && linkFor(latest) !== linkFor(onShow.now)) show(latest);
});
addEventListener("hashchange", openAddress);
offerSizes();
void openAddress();
