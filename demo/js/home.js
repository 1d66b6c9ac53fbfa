/** Writes this site's own address into the example, so that it works when it is pasted elsewhere. */

import { find } from "./dom.js";

const address = find("#script-address", HTMLElement);
address.textContent = new URL(address.textContent ?? "", location.href).href;
