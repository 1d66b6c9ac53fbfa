import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../scripts/setup/shell.mjs";
import { attempt, emptyFolder, write } from "./support/project.mjs";

/** Runs cargo on a machine whose only programs are these, each of which says that it is Rust 1.88. */
function cargoWithOld(programs) {
  const folder = emptyFolder();
  for (const name of programs) {
    write(folder, { [name]: `#!/bin/sh\necho "${name} 1.88.0"\n` });
    chmodSync(join(folder, name), 0o755);
  }
  return attempt(ROOT, process.execPath, ["scripts/cargo.mjs", "check"], { PATH: folder, XDG_CACHE_HOME: folder });
}

for (const [machine, programs, advice] of [
  ["an old Rust from rustup", ["rustc", "cargo", "rustup"], /found 1\.88\. Run `rustup update stable/],
  ["an old Rust from the system", ["rustc", "cargo"], /Install rustup/],
  ["no Rust", [], /Install rustup/],
]) {
  test(`a machine with ${machine} gets one line that says what to run`, async () => {
    const { code, stdout, stderr } = await cargoWithOld(programs);
    assert.deepEqual({ code, stdout }, { code: 1, stdout: "" });
    assert.match(stderr, /^pencil-games: This project needs Rust 1\.\d+ or later.*\n$/);
    assert.match(stderr, advice);
  });
}
