/** The page that a homework link opens. */

import { find } from "./dom.js";
import { showFrame } from "./homework/frame.js";
import { say } from "./homework/language.js";
import { LinkError, readHomework } from "./homework/link.js";
import { askWhoIsThere } from "./homework/sign-in.js";

try {
  askWhoIsThere(readHomework(location.hash));
} catch (error) {
  if (!(error instanceof LinkError)) throw error;
  const explain = () => (find("#problem", HTMLElement).textContent = say(error.problem));
  showFrame(undefined, [], explain);
  explain();
}
// Another homework link, opened in this tab, changes only the fragment.
addEventListener("hashchange", () => location.reload());
