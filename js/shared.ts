/** What every module of elements exports besides its classes. */

import "./frameworks.js";

export type { GameElement } from "./element/game-element.js";
export type { GameEventMap } from "./events.js";
export type { GameAttributes } from "./interfaces.js";
export { type Message, type MessageKey, type Messages, registerTranslation } from "./messages/registry.js";
export type { Difficulty, Goal } from "./puzzle-types.js";
export type * from "./types.js";
