// `npm test [stage…]` runs every check, or the stages named, installing what it lacks.
// A check that fails does not stop the others. The failures are listed at the end.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { CHROMIUM_FLAGS, ensureBrowser, findBrowser } from "./setup/browsers.mjs";
import { ensureFonts } from "./setup/fonts.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, attempt, run, say, stop } from "./setup/shell.mjs";
import { WASM, ensureLinters, ensureRust, ensureTestRunner, oldestCargo } from "./toolchain.mjs";

const scratch = mkdtempSync(join(tmpdir(), "pencil-games-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The commands of the checks that have failed. */
const failures = [];
process.on("exit", () => failures.forEach((command) => say(`FAILED: ${command}`)));

function check(command, args, options = {}) {
  if (attempt(command, args, { stdio: "inherit", ...options })) return;
  failures.push([basename(command), ...args.filter((arg) => !arg.endsWith(".test.mjs"))].join(" "));
  process.exitCode = 1;
}

function cargo(args, options) {
  ensureRust();
  check("cargo", args, options);
}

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
    for (const target of [["--workspace"], ["--target", WASM]]) {
      const command = oldestCargo(["check", "--locked", "--quiet", "--target-dir=target/oldest", ...target]);
      if (command) check(...command);
    }
    check(process.execPath, ["scripts/types.mjs", "--check"]);
    check(process.execPath, ["scripts/circles.mjs"]);
    check("prettier", ["--check", "--log-level=warn", "."]);
    check("eslint", ["--max-warnings=0", "."]);
    check("tsc", ["--noEmit", "--emitDeclarationOnly", "false"]);
    check("tsc", ["--project", "demo"]);
    check("tsc", ["--project", "js/cli"]);
  },

  native() {
    cargo(["test", "--locked", "--workspace", "--no-fail-fast"]);
    cargo(["test", "--locked", "--quiet", "--manifest-path=scripts/train/Cargo.toml", "--target-dir=target/tools"]);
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
    ensureFonts();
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
    check(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...paths], { env });
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) stop(`There is no stage "${unknown}": use ${Object.keys(STAGES).join(", ")}.`);

ensurePackages();
for (const name of names) {
  say(`checking: ${name}`);
  const start = Date.now();
  STAGES[name]();
  say(`${name} took ${Math.round((Date.now() - start) / 1000)} s`);
}
