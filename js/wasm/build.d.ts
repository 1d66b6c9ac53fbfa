/** Modules that `scripts/build/bundle.mjs` makes for each script. */

declare module "build:glue" {
  /** Instantiates the module, with glue of its own. */
  export default function instantiate(module: WebAssembly.Module): import("./api.js").Api;
}

declare module "build:wasm" {
  /** Deflated, then in base64. */
  const packed: string;
  export default packed;
}

declare module "build:worker" {
  const source: string;
  export default source;
}

declare module "*.css" {
  const text: string;
  export default text;
}
