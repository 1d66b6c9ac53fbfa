// `npm run site` builds the package, and writes the site to build/site/ for any static host.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, say } from "./setup/shell.mjs";
import { writeSite } from "./site/write.mjs";

run(process.execPath, ["scripts/build.mjs"]);
const folder = join(ROOT, "build/site");
rmSync(folder, { recursive: true, force: true });
writeSite(folder, join(ROOT, "dist"));
say("the site is in build/site/. Copy that folder to any static host, under any path");
