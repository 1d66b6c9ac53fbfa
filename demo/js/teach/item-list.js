/** The items of the homework that is being made. */

/** @import { Item } from "../homework/model.js" */

import { create, find } from "../dom.js";
import { optionsOf } from "../homework/model.js";
import { picture } from "../picture.js";
import { detailOf, nameOf } from "./describe.js";

const list = find("#items", HTMLElement);

/** @type {WeakMap<Item, HTMLElement>} Kept so that a picture does not blink when its item moves. */
const thumbnails = new WeakMap();

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function thumbnailOf(item) {
  const known = thumbnails.get(item);
  if (known) return known;
  const holder = create("div", { className: `thumbnail ${item.kind}` });
  if (item.kind !== "lesson") {
    picture(item.game, { ...optionsOf(item), label: "The position" }).then(
      (image) => holder.append(image),
      () => holder.append("?"),
    );
  }
  thumbnails.set(item, holder);
  return holder;
}

/**
 * @param {Item[]} items
 * @param {(items: Item[]) => void} onChange It must show the new list before it returns.
 * @returns {void}
 */
export function showItems(items, onChange) {
  /**
   * @param {Item} item
   * @param {number} place
   * @returns {HTMLElement}
   */
  function row(item, place) {
    /** @type {(sign: string, label: string, to: number | null) => HTMLElement} */
    const action = (sign, label, to) => {
      const button = create("button", { type: "button", className: "button", title: label }, sign);
      button.setAttribute("aria-label", label);
      button.disabled = to !== null && !items[to];
      button.addEventListener("click", () => {
        const others = items.filter((_, index) => index !== place);
        if (to !== null) others.splice(to, 0, item);
        onChange(others);
        const buttons = [
          ...(list.children[to ?? Math.min(place, others.length - 1)]?.querySelectorAll("button") ?? []),
        ];
        const usable = buttons.filter(({ disabled }) => !disabled);
        (usable.find(({ textContent }) => textContent === sign) ?? usable[0] ?? find("#add", HTMLElement)).focus();
      });
      return button;
    };
    const number = place + 1;
    const words = create(
      "p",
      {},
      create("b", {}, `${number}. ${nameOf(item)}`),
      create("span", { className: "note" }, detailOf(item)),
    );
    const actions = [
      action("↑", `Move item ${number} up`, place - 1),
      action("↓", `Move item ${number} down`, place + 1),
      action("✕", `Remove item ${number}`, null),
    ];
    return create("li", {}, thumbnailOf(item), words, create("div", { className: "actions" }, ...actions));
  }
  list.replaceChildren(...items.map(row));
  find("#no-items", HTMLElement).hidden = items.length > 0;
}
