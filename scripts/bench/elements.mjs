// What the elements cost a page, measured in Chromium on the built script. `docs/performance.md` has the figures.

import { cpus, loadavg } from "node:os";
import { browser, server } from "./elements/lab.mjs";
import { loading } from "./elements/loading.mjs";
import { cycles, mounting } from "./elements/mounting.mjs";
import { playing, reviewing, thinking } from "./elements/playing.mjs";
import { waiting } from "./elements/waiting.mjs";
import { shifting } from "./elements/shifting.mjs";

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`);
const measures = { loading, shifting, mounting, cycles, playing, thinking, waiting, reviewing };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) await measures[name]();
await browser.close();
server.close();
