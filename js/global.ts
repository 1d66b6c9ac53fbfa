/**
 * What a classic script offers in place of exports. Its type is the entry `pencil-games/global`, apart from the
 * modules' types: they set no global, and a project may have declared this one itself.
 */

import { registerTranslation } from "./messages/registry.js";

declare global {
  var PencilGames: { registerTranslation: typeof registerTranslation };
}

globalThis.PencilGames = { registerTranslation, ...(globalThis.PencilGames as object) };
