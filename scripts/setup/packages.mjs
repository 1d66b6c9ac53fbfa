import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, putFirstOnPath, say, stop } from "./shell.mjs";

function readJson(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : undefined;
}

export function ensurePackages() {
  putFirstOnPath(join(ROOT, "node_modules", ".bin"));
  const { packages } = readJson("package-lock.json");
  const isInstalled = (name) =>
    readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;
  if (Object.keys(packages[""].devDependencies).every(isInstalled)) return;

  say("installing the npm packages");
  // The only script that matters is this package's own build, which the caller is about to run.
  // Unlike `npm ci`, this keeps the packages that are already as the lockfile has them.
  const command = "npm install --no-save --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund";
  // cross-spawn is not installed yet, and on Windows only a shell can start npm.
  const { status } = spawnSync(command, { shell: true, cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status !== 0) stop("The npm packages could not be installed.", "npm ci");
}
