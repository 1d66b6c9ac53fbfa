/** What a shipped translation needs in order to run alone, as a classic script or as a module. */

import { type Messages, registerTranslation } from "./registry.js";

/** A shipped translation must have every key, so a new message fails the type check until it is translated. */
export const registerLocale: (lang: string, messages: Required<Messages>) => void = registerTranslation;
