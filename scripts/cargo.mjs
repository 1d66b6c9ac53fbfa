// `node scripts/cargo.mjs ARGS` is cargo with the toolchain that the project builds with.

import { ensurePackages } from "./setup/packages.mjs";
import { cargo } from "./toolchain.mjs";

ensurePackages();
cargo(process.argv.slice(2));
