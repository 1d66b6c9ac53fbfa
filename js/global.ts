/** What a classic script offers in place of exports. */

import { registerTranslation } from "./messages/registry.js";

const page = globalThis as { PencilGames?: object };
page.PencilGames = { registerTranslation, ...page.PencilGames };
