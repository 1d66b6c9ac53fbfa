// `npm run bench advice [reasons] [fit] [chances] [-- --limit=N]` measures how many mistakes get a reason, and how well the
// chances of unproven moves come true. It runs natively, and its counts repeat exactly.

import { stop } from "../setup/shell.mjs";
import { named, native, percent, sample } from "./opponents/tools.mjs";
import { sum } from "./shared/numbers.mjs";

/** By game and size. The proofs of the larger boards take seconds for each match. */
const MATCHES = { "dots-and-boxes": { 3: 400, 4: 48, 5: 48 }, "tic-tac-toe": { 3: 400, 4: 400, 5: 100 } };

const SECTIONS = {
  reasons() {
    for (const [game, boards] of Object.entries(MATCHES))
      for (const [size, matches] of Object.entries(boards))
        for (const [source, counts] of Object.entries(native("reasons", size, sample(matches), game))) {
          const all = sum(Object.values(counts));
          const explained = all - (counts.none ?? 0);
          console.log(`${game} ${size}, ${source}: ${explained} of ${all} explained, ${percent(explained, all)}`);
          console.log(
            `  ${Object.entries(counts)
              .map((entry) => entry.join(" "))
              .join(", ")}`,
          );
        }
  },

  fit() {
    const { lines, scale, bias } = native("fit", 5, sample(1200));
    console.log(`The best calibration for ${lines} lines has a scale of ${scale} and a bias of ${bias}.`);
  },

  chances() {
    console.log("The shipped calibration, on lines that it was not fitted to:");
    for (const [tenth, { lines, expected, won }] of native("chances", 5, sample(2000)).entries()) {
      const figures = lines ? `, ${percent(expected, lines)} expected, ${percent(won, lines)} won` : "";
      console.log(`  ${10 * tenth} to ${10 * tenth + 10}%: ${lines} lines${figures}`);
    }
  },
};

for (const name of named.length ? named : Object.keys(SECTIONS)) {
  if (!Object.hasOwn(SECTIONS, name)) stop(`There is no section "${name}": use reasons, fit or chances.`);
  SECTIONS[name]();
}
