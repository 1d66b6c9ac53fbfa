/** What every module of elements exports besides its classes. */

export type { GameElement } from "./element/game-element.js";
export { type Message, type MessageKey, type Messages, registerTranslation } from "./messages/registry.js";
export type * from "./types.js";
