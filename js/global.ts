/**
 * What a classic script offers in place of exports. Its type is the entry `pencil-games/global`, apart from the
 * modules' types, because the modules set no global.
 */

import { registerTranslation } from "./messages/registry.js";

declare global {
  var PencilGames: { registerTranslation: typeof registerTranslation };
}

globalThis.PencilGames = { registerTranslation, ...(globalThis.PencilGames as object) };
