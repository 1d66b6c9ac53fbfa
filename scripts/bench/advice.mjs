// `npm run bench advice [reasons] [chances] [-- --limit=N]` measures how many mistakes get a reason, and how well the
// chances of unproven moves come true. It runs natively, and its counts repeat exactly.

import { stop } from "../setup/shell.mjs";
import { named, native, percent, sample } from "./opponents/tools.mjs";
import { sum } from "./shared/numbers.mjs";

const SECTIONS = {
  reasons() {
    for (const game of ["dots-and-boxes", "tic-tac-toe"])
      for (const size of [3, 4, 5])
        for (const [source, counts] of Object.entries(native("reasons", size, sample(400), game))) {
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

  chances() {
    const { fitted, trustATurn, bias, tenths } = native("chances", 5, sample(1600));
    console.log(`The best fit to ${fitted} lines has a trust of ${trustATurn} a turn and a bias of ${bias}.`);
    console.log("The shipped calibration, on other lines:");
    for (const [tenth, { lines, expected, won }] of tenths.entries()) {
      const figures = lines ? `, ${percent(expected, lines)} expected, ${percent(won, lines)} won` : "";
      console.log(`  ${10 * tenth} to ${10 * tenth + 10}%: ${lines} lines${figures}`);
    }
  },
};

for (const name of named.length ? named : Object.keys(SECTIONS)) {
  if (!Object.hasOwn(SECTIONS, name)) stop(`There is no section "${name}": use reasons or chances.`);
  SECTIONS[name]();
}
