// Projects outside the checkout that depend on the package, as a user's would.

import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { ROOT } from "../../scripts/setup/shell.mjs";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pencil-games-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** `npm test` hands its own settings down in these, and a user's npm would not have them. */
const INHERITED = /^(npm_(package|lifecycle|command|config_local_prefix)|NODE_TEST)/;

export function emptyFolder() {
  return mkdtempSync(join(scratch, "project-"));
}

/** Resolves to the command's exit code and what it printed. `input` is all of its standard input. */
export async function attempt(cwd, command, args, env = {}, input = "") {
  const own = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  const child = spawn(command, args, { cwd, env: { ...own, ...env } });
  child.stdin.end(input || undefined);
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code: code ?? signal, stdout, stderr };
}

/** Resolves to the command's standard output, and rejects with all that it printed if it fails. */
export async function run(cwd, command, args, env) {
  const { code, stdout, stderr } = await attempt(cwd, command, args, env);
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** The path of a command among the dev dependencies. */
export function tool(name) {
  return join(ROOT, "node_modules/.bin", name);
}

/** A quick build keeps itself out of a tarball with an `.npmignore`, so this packs a copy without that. */
async function packLastBuild() {
  const [copy, filter] = [emptyFolder(), (path) => !path.endsWith(".npmignore")];
  for (const path of ["package.json", "README.md", "LICENSE", "dist"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter });
  // npm 10 runs `prepare` in spite of --ignore-scripts.
  await run(copy, "npm", ["pkg", "delete", "scripts.prepare"]);
  const printed = await run(copy, "npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", scratch]);
  return join(scratch, JSON.parse(printed)[0].filename);
}

export const TARBALL = process.env.PENCIL_GAMES_TARBALL ?? (await packLastBuild());

export function write(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof contents === "string" ? contents : JSON.stringify(contents));
  }
}

/**
 * A folder with the package installed by npm, a copy of the folder `template`, and `files`.
 *
 * The packages in `linked` are the checkout's own, which saves downloading them again.
 */
export async function createProject({ template, files = {}, linked = [], from = TARBALL, env } = {}) {
  const folder = emptyFolder();
  if (template) cpSync(template, folder, { recursive: true });
  write(folder, { "package.json": { private: true, type: "module" }, ...files });
  await run(folder, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", from], env);
  for (const name of linked) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  return folder;
}

/** Runs a module's source with Node in a project, and resolves to what it printed. */
export async function runModule(folder, source, env) {
  return (await run(folder, process.execPath, ["--input-type=module", "--eval", source], env)).trim();
}
