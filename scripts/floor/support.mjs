// Asks MDN's compatibility data whether the oldest browsers have a feature.

import { createRequire } from "node:module";
import { OLDEST } from "./targets.mjs";

export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether one of MDN's statements of support covers this version, under the feature's own name and with no flag. */
function covers({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }, version) {
  const isReached = (other) => String(other).replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return !flags && !prefix && !alias && Boolean(added) && isReached(added) && !(removed && isReached(removed));
}

/** The oldest browsers that lack a feature of `MDN`, such as `["firefox 115"]`. None lacks what MDN does not list. */
export function browsersWithout(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(
      ([name, version]) => ![support[name.replace("ios_saf", "safari_ios")]].flat().some((one) => covers(one, version)),
    )
    .map((browser) => browser.join(" "));
}
