// `npm run bench [name [arguments]]` builds the package, and runs one benchmark in scripts/bench/ or all of them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, stop } from "./setup/shell.mjs";

const names = readdirSync(join(ROOT, "scripts/bench"))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => file.slice(0, -".mjs".length));
const [wanted, ...args] = process.argv.slice(2);
if (wanted && !names.includes(wanted)) stop(`There is no benchmark "${wanted}": use ${names.join(" or ")}.`);

// A benchmark measures what ships.
delete process.env.QUICK;
await import("./build.mjs");
for (const name of wanted ? [wanted] : names)
  run(process.execPath, [`scripts/bench/${name}.mjs`, ...args], { stdio: "inherit" });
