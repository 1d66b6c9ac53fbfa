/** What the page asks when a link alone does not say who is here, or which version of a match to keep. */

/** @import { GameElement, State } from "../dist/index.js" */
/** @import { Correspondence, Seat } from "./correspondence.js" */

import { compare, nameOf, nameOrSeat, otherSeat, progressOf } from "./correspondence.js";
import { create, find } from "./dom.js";

const who = find("#who", HTMLElement);
const question = find("#question", HTMLDialogElement);

/**
 * @param {State} state
 * @param {Partial<GameElement>} [properties]
 * @returns {GameElement}
 */
export function diagramOf({ game, record }, properties) {
  return Object.assign(document.createElement(game), { record, readOnly: true }, properties);
}

/**
 * Asks which player is at this device. A link is often opened by the player who sent it, in another browser.
 *
 * @param {Correspondence} received
 * @param {Seat | undefined} seatSoFar
 * @param {(seat: Seat) => void} onAnswer
 * @returns {void}
 */
export function askWho(received, seatSoFar, onAnswer) {
  const addressee = nameOrSeat(received, received.seat);
  find("p", HTMLElement, who).textContent = seatSoFar
    ? `This link is for ${addressee}, but this device has been playing as ${nameOrSeat(received, seatSoFar)}.`
    : `This link is for ${addressee}, and the match is new to this device.`;
  const isNameShared = nameOf(received, "first") === nameOf(received, "second");
  const buttons = [received.seat, otherSeat(received.seat)].map((seat) => {
    const className = seat === received.seat ? "button primary" : "button";
    const name = isNameShared ? `the ${seat} player` : nameOrSeat(received, seat);
    return create("button", { className, type: "button", onclick: () => onAnswer(seat) }, `I am ${name}`);
  });
  find(".row", HTMLElement, who).replaceChildren(...buttons);
}

/**
 * @param {State} other
 * @param {State} known
 * @param {number} shared How many moves both start with.
 * @returns {string}
 */
function describeDifference(other, known, shared) {
  const [theirs, ours] = [other.moves[shared], known.moves[shared]];
  if (theirs && ours) return `Move ${shared + 1} is ${ours} on this device, and ${theirs} in the other.`;
  return `This device has ${progressOf(known)}, and the other has ${progressOf(other)}.`;
}

/**
 * Shows two versions of a match side by side, with the moves marked from where they part, and asks which to keep.
 *
 * @param {State} other
 * @param {State} known
 * @param {"link" | "replaced"} source Where the other version comes from.
 * @param {() => void} onUseOther
 * @returns {void}
 */
export function askWhichVersion(other, known, source, onUseOther) {
  const linkTitle = compare(other, known) === "older" ? "This is an older link" : "This link has different moves";
  const [title, caption, action] =
    source === "link"
      ? [linkTitle, "In the link", "Use the link’s"]
      : ["The position that was replaced", "Replaced", "Go back to it"];
  const parting = known.moves.findIndex((move, index) => move !== other.moves[index]);
  const shared = parting < 0 ? known.moves.length : parting;

  /** @type {(state: State, label: string) => HTMLElement} */
  const figure = (state, label) =>
    create(
      "figure",
      {},
      create("figcaption", {}, create("b", {}, label), progressOf(state)),
      diagramOf(state, { label, coordinates: true, marks: state.moves.slice(shared).join(" ") }),
    );
  find("h2", HTMLElement, question).textContent = title;
  find("p", HTMLElement, question).textContent = describeDifference(other, known, shared);
  find(".versions", HTMLElement, question).replaceChildren(figure(known, "On this device"), figure(other, caption));
  find("[value=other]", HTMLElement, question).textContent = action;
  find("form", HTMLFormElement, question).onsubmit = ({ submitter }) => {
    if (submitter?.getAttribute("value") === "other") onUseOther();
  };
  question.showModal();
}

/** @returns {void} */
export function dropQuestion() {
  question.close();
}
