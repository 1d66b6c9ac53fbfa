// Writes the licences of the crates that are compiled into the wasm, which ask to travel with every copy.

import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, output } from "../setup/shell.mjs";
import { WASM } from "../toolchain.mjs";
import { cached } from "./cache.mjs";

const FILE = "third-party-licences.txt";

const HEADING = `The wasm in these scripts is compiled with Rust's standard library, which is copyright The Rust Project
Contributors and used under the MIT licence, and with the crates below.`;

function linkedCrates() {
  const tree = output("cargo", ["tree", "--locked", "--target", WASM, "--edges=normal,no-proc-macro", "--prefix=none"]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    output("cargo", ["metadata", "--locked", "--format-version=1", "--filter-platform", WASM]),
  );
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** Where a crate offers a choice, this passes on its MIT and zlib licences. */
function licenceOf({ name, manifest_path: manifest, license }) {
  const files = readdirSync(dirname(manifest)).filter((file) => /^LICENSE(?!-APACHE)/.test(file));
  if (!license.includes("MIT") || files.length === 0) throw new Error(`${name} has no MIT licence to pass on.`);
  return files.map((file) => readFileSync(join(dirname(manifest), file), "utf8").trim()).join("\n\n");
}

export async function buildNotices() {
  const sources = ["Cargo.toml", "Cargo.lock", "scripts/build/notices.mjs"];
  const folder = await cached("notices", { sources }, (empty) => {
    const sections = linkedCrates().map((crate) => `== ${crate.name} ${crate.version} ==\n\n${licenceOf(crate)}`);
    writeFileSync(join(empty, FILE), `${[HEADING, ...sections].join("\n\n")}\n`);
  });
  copyFileSync(join(folder, FILE), join(ROOT, "dist", FILE));
}
