// `node scripts/cargo.mjs ARGS` is cargo with the toolchain that the project builds with.

import { cargo } from "./toolchain.mjs";

cargo(process.argv.slice(2));
