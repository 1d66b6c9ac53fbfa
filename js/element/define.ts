import type { GameName } from "../types.js";
import { defineProperties } from "./properties.js";

/** Defines a game's tag, unless another copy of the package has. Returns the class that the tag has. */
export function define<Class extends CustomElementConstructor>(tag: GameName, element: Class): Class {
  defineProperties(element.prototype as Element, tag);
  if (typeof customElements === "undefined") return element;
  if (!customElements.get(tag)) customElements.define(tag, element);
  return customElements.get(tag) as Class;
}
