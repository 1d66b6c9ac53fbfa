// Reshapes wasm-bindgen's glue for a script that carries its wasm inside.

/** Replaces what must be there, so that a wasm-bindgen that writes other glue fails the build, not a page. */
function edit(text, pattern, replacement) {
  const edited = text.replace(pattern, replacement);
  if (edited === text) throw new Error(`wasm-bindgen's glue has changed shape: it has no ${pattern}`);
  return edited;
}

const EDITS = [
  // Everything that finds and fetches a .wasm file.
  [/let script_src;[\s\S]*?\n {4}\}/, ""],
  [
    /async function __wbg_load[\s\S]*$/,
    "return { imports: __wbg_get_imports(), attach(instance) { __wbg_finalize_init(instance); return exports; } }; }",
  ],
  // The shell frees what it makes. A finaliser could only call into an instance that has trapped.
  [/const \w+Finalization = [^;]*;|\w+Finalization\.(un)?register\(.*\);|if \(Symbol\.dispose\).*/g, ""],
  // The glue holds one instance in its own variables. As a function it can be run again: after a trap, and in a worker.
  ["let wasm_bindgen = (function(exports) {", "function createGlue() { const exports = {};"],
];

/** `names` is wasm-opt's list of the imports and exports that it has renamed. */
export function reshapeGlue(glue, names) {
  let text = EDITS.reduce((before, [pattern, replacement]) => edit(before, pattern, replacement), glue);
  if (!names) return text;
  text = edit(text, '"./glue_bg.js":', "a:");
  for (const [, long, short] of names.imports) text = edit(text, `${long}: function`, () => `${short}: function`);
  for (const [long, short] of names.exports)
    text = text.replace(new RegExp(`\\bwasm\\.${long}\\b`, "g"), () => `wasm.${short}`);
  return text;
}
