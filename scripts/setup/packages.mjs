import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, attempt, putFirstOnPath, say, stop } from "./shell.mjs";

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
  const args = ["install", "--no-save", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-audit", "--no-fund"];
  if (!attempt("npm", args)) stop("The npm packages could not be installed.", "npm ci");
}
