// `npm test [stage…]` runs every check, or the stages named, installing what it lacks.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM_FLAGS, ensureBrowser, findBrowser } from "./setup/browsers.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, run, say, stop } from "./setup/shell.mjs";
import { WASM, cargo, ensureLinters, ensureTestRunner } from "./toolchain.mjs";

const scratch = mkdtempSync(join(tmpdir(), "pencil-games-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const STAGES = {
  lint() {
    ensureLinters();
    cargo(["fmt", "--all", "--check"]);
    for (const tool of ["bindgen", "train"]) {
      const manifest = `--manifest-path=scripts/${tool}/Cargo.toml`;
      cargo(["fmt", "--check", manifest]);
      cargo(["clippy", "--locked", "--quiet", manifest, "--target-dir=target/tools", "--", "-D", "warnings"]);
    }
    cargo(["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    cargo(["clippy", "--locked", "--lib", "--tests", "--target", WASM, "--", "-D", "warnings"]);
    run(process.execPath, ["scripts/types.mjs", "--check"]);
    run(process.execPath, ["scripts/circles.mjs"]);
    run("prettier", ["--check", "--log-level=warn", "."]);
    run("eslint", ["--max-warnings=0", "."]);
    run("tsc", ["--noEmit", "--emitDeclarationOnly", "false"]);
    run("tsc", ["--project", "demo"]);
  },

  native() {
    cargo(["test", "--locked", "--workspace"]);
  },

  wasm() {
    ensureTestRunner();
    const { program, driver } = ensureBrowser("chromium");
    const capabilities = join(scratch, "webdriver.json");
    writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary: program, args: CHROMIUM_FLAGS } }));
    const env = {
      ...process.env,
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
      CHROMEDRIVER: driver,
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
    };
    cargo(["test", "--locked", "--target", WASM, "--test", "wasm"], { env });
  },

  /** Everything that a user of the package would meet, tested on the tarball, installed outside the checkout. */
  packed() {
    ensureBrowser("chromium");
    // Test files run side by side, and only one installer can run at a time.
    for (const engine of ["firefox", "webkit"]) findBrowser(engine);
    run("npm", ["pack", "--loglevel=warn", "--pack-destination", scratch]);
    const tarball = join(
      scratch,
      readdirSync(scratch).find((file) => file.endsWith(".tgz")),
    );
    writeFileSync(join(scratch, "package.json"), JSON.stringify({ private: true, type: "module" }));
    run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: scratch });

    const files = readdirSync(join(ROOT, "tests"), { recursive: true }).filter((file) => file.endsWith(".test.mjs"));
    const env = {
      ...process.env,
      PENCIL_GAMES_PACKAGE: join(scratch, "node_modules/pencil-games"),
      PENCIL_GAMES_TARBALL: tarball,
    };
    const paths = files.sort().map((file) => join("tests", file));
    run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...paths], {
      env,
      stdio: "inherit",
    });
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) stop(`There is no stage "${unknown}": use ${Object.keys(STAGES).join(", ")}.`);

ensurePackages();
for (const name of names) {
  say(`checking: ${name}`);
  STAGES[name]();
}
