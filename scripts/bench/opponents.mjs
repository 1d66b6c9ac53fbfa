// `npm run bench opponents [section…] -- [--limit=N]` measures Expert and the ladder against their targets.
// It fails if one is missed. A figure with no target is only reported.

import { stop } from "../setup/shell.mjs";
import { againstReleased, declining, keeping } from "./opponents/judgement.mjs";
import { auto, ladder, ladderTimes } from "./opponents/ladder.mjs";
import { againstCrafty, againstOpenSpiel, againstRandomOpening, moveTimes } from "./opponents/matches.mjs";
import { analysis, emptyFourByFour, nodes, proofs, speed } from "./opponents/solving.mjs";
import { named } from "./opponents/tools.mjs";

const SECTIONS = {
  nodes,
  speed,
  proofs,
  analysis,
  moves: moveTimes,
  crafty: againstCrafty,
  opening: againstRandomOpening,
  openspiel: againstOpenSpiel,
  keeping,
  declining,
  released: againstReleased,
  ladder,
  "ladder-times": ladderTimes,
  auto,
};

/** This one needs 2 GB of memory, so it runs only by name. */
const EXTRA = { "empty-4x4": emptyFourByFour };

const all = { ...SECTIONS, ...EXTRA };
const wanted = named.length > 0 ? named : Object.keys(SECTIONS);
for (const name of wanted)
  if (!Object.hasOwn(all, name)) stop(`There is no section "${name}": use ${Object.keys(all).join(", ")}.`);

for (const name of wanted) {
  for await (const { measure, figure, target, isMet } of all[name]()) {
    if (target === undefined) {
      console.log(`        ${measure}: ${figure}`);
      continue;
    }
    console.log(`${isMet ? "met   " : "MISSED"}  ${measure}: ${figure} (target: ${target})`);
    if (!isMet) process.exitCode = 1;
  }
}
