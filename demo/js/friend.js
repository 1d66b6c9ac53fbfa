/** Play a friend by link. The address is always the link to send, and this device remembers which side it plays. */

/** @import { GameElement } from "../dist/index.js" */
/** @import { Correspondence } from "./correspondence.js" */

import { replaceAddress } from "./address.js";
import { compare, linkFor, otherSeat, progressOf, readLink } from "./correspondence.js";
import { create, find, messageOf } from "./dom.js";
import { showMatches } from "./friend-list.js";
import { keep, keepReplaced, kept, onMatchChanged, replacedVersions } from "./friend-memory.js";
import { askWhichVersion, askWho, diagramOf, dropQuestion } from "./friend-questions.js";
import { fillSetup, matchFromForm, rematchOf, setup } from "./friend-setup.js";
import { showExploring, showTurn } from "./friend-turn.js";
import { canRunBoards } from "./hidden-board.js";
import { watchForMistakes } from "./mistakes/watch.js";

const stage = find("#stage", HTMLElement);
const problem = find("#problem", HTMLElement);
const heading = find("#turn h2", HTMLElement);

/**
 * The match as it was opened, which is where Take back returns to, and as it is now.
 *
 * @typedef {{ opened: Correspondence, now: Correspondence }} Shown
 * @type {Shown | undefined}
 */
let onShow;

/**
 * @param {Correspondence} match
 * @returns {void}
 */
function publish(match) {
  find("#unsaved", HTMLElement).hidden = keep(match);
  replaceAddress(linkFor(match), match.seat);
  void offerWaysBack(match);
}

/**
 * @param {Correspondence} match
 * @returns {Promise<void>}
 */
async function offerWaysBack(match) {
  const buttons = (await replacedVersions(match)).map((version) => {
    const onclick = () => askWhichVersion(version.state, match.state, "replaced", () => replace(match, version));
    const text = `See the position that was replaced (${progressOf(version.state)})`;
    return create("button", { className: "quiet", type: "button", onclick }, text);
  });
  if (onShow?.now === match) find("#ways-back", HTMLElement).replaceChildren(...buttons);
}

/**
 * @param {Correspondence} known
 * @param {Correspondence} other Another version of the same match.
 * @returns {Promise<void>}
 */
async function replace(known, other) {
  await keepReplaced(known);
  show({ ...other, seat: known.seat });
  heading.focus({ preventScroll: true });
}

/**
 * Moves count until the match is over. Any that come after that are tried in its review.
 *
 * @param {GameElement} board
 * @param {Shown} shown
 * @returns {void}
 */
function follow(board, shown) {
  for (const type of /** @type {const} */ (["gamemove", "gameover", "gameundo", "gamestart", "gamestep"])) {
    board.addEventListener(type, ({ detail: { state } }) => {
      const { seat } = shown.now;
      const isSame = compare(state, shown.now.state) === "same";
      if (shown.now.state.over) {
        board.seat = isSame ? seat : null;
        if (isSame) showTurn(shown.now, shown.now !== shown.opened);
        else showExploring(shown.now);
      } else if (!isSame) {
        shown.now = { ...shown.now, state };
        publish(shown.now);
        showTurn(shown.now, true);
        if (state.turn !== seat) find("#turn", HTMLElement).scrollIntoView({ block: "nearest" });
      }
    });
  }
}

/**
 * @param {Correspondence} opened
 * @returns {void}
 */
function show(opened) {
  const { game, record } = opened.state;
  const board = Object.assign(document.createElement(game), {
    record,
    seat: opened.seat,
    controls: "resign review help",
    storage: "none",
  });
  onShow = { opened, now: opened };
  follow(board, onShow);
  stage.replaceChildren(board);
  document.body.dataset.view = "match";
  publish(opened);
  showTurn(opened, false);
}

/**
 * @param {Correspondence} match
 * @returns {void}
 */
function start(match) {
  problem.textContent = "";
  history.pushState(null, "");
  show(match);
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @returns {Promise<void>} */
async function showSetup() {
  const last = onShow?.now ?? (await kept());
  onShow = undefined;
  if (last) fillSetup(last);
  await showMatches();
  stage.replaceChildren();
  document.body.dataset.view = "setup";
}

/**
 * Shows a link's match, but asks before it replaces moves that this device has.
 *
 * @param {Correspondence} linked
 * @param {Correspondence | undefined} known
 * @returns {void}
 */
function open(linked, known) {
  if (!known || ["same", "follows"].includes(compare(linked.state, known.state))) return show(linked);
  const ours = { ...known, seat: linked.seat };
  show(ours);
  askWhichVersion(linked.state, ours.state, "link", () => replace(ours, linked));
}

/**
 * @param {Correspondence} received
 * @returns {Promise<void>}
 */
async function receive(received) {
  const known = onShow?.now.id === received.id ? onShow.now : await kept(received.id);
  // Without storage, the tab's history knows the side after a reload.
  const seat = known?.seat ?? history.state ?? undefined;
  // A link for the other side is one that this device sent, unless it brings moves that this device has not seen.
  const bringsMoves = known && ["follows", "differs"].includes(compare(received.state, known.state));
  if (seat && (seat === received.seat || !bringsMoves)) return open({ ...received, seat }, known);

  stage.replaceChildren(diagramOf(received.state));
  document.body.dataset.view = "who";
  askWho(received, seat, async (answer) => {
    // Another tab may have moved while the question stood.
    open({ ...received, seat: answer }, (await kept(received.id)) ?? known);
    heading.focus({ preventScroll: true });
  });
}

/** @returns {Promise<void>} */
async function openAddress() {
  problem.textContent = "";
  dropQuestion();
  if (!location.hash.includes("=")) return showSetup();
  try {
    await receive(await readLink(location.hash));
  } catch (error) {
    problem.textContent = `This link cannot be opened: ${messageOf(error)}. Ask for it again, whole.`;
    if (onShow) show(onShow.now);
    else await showSetup();
  }
}

/**
 * Keeps this tab in step with a match that another tab has moved in or forgotten.
 *
 * @param {string} id
 * @returns {Promise<void>}
 */
async function catchUp(id) {
  if (document.body.dataset.view === "setup") return showMatches();
  const latest = await kept(id);
  if (document.body.dataset.view !== "match" || onShow?.now.id !== id) return;
  if (latest && linkFor(latest) === linkFor(onShow.now)) return;
  dropQuestion();
  if (latest) return show(latest);
  onShow = undefined;
  replaceAddress(location.pathname);
  return showSetup();
}

setup.addEventListener("submit", async (event) => {
  event.preventDefault();
  start(await matchFromForm());
});
find("#rematch", HTMLElement).addEventListener("click", async () => onShow && start(await rematchOf(onShow.now)));
find("#new-match", HTMLElement).addEventListener("click", async (event) => {
  // Loading the page again would forget the names where storage is refused.
  event.preventDefault();
  history.pushState(null, "", location.pathname);
  await openAddress();
  find("h1", HTMLElement).focus();
});
find("#take-back", HTMLElement).addEventListener("click", () => {
  if (onShow) show(onShow.opened);
  heading.focus();
});
find("#switch", HTMLElement).addEventListener("click", () => {
  if (onShow) show({ ...onShow.now, seat: otherSeat(onShow.now.seat) });
});

void canRunBoards(problem).then((canRun) => {
  if (!canRun) return;
  onMatchChanged(catchUp);
  addEventListener("hashchange", openAddress);
  return openAddress();
});
watchForMistakes(stage);
