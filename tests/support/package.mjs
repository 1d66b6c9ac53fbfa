import { join } from "node:path";
import { ROOT } from "../../scripts/setup/shell.mjs";

/**
 * The folder of the package under test. `npm test` packs the tarball and installs it outside the checkout; a test
 * file that is run by itself uses the checkout's last build.
 */
export const PACKAGE = process.env.PENCIL_GAMES_PACKAGE ?? ROOT;
export const DIST = join(PACKAGE, "dist");
