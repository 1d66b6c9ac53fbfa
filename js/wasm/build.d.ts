/** Modules that `scripts/build/bundle.mjs` makes for each script. */

declare module "build:glue" {
  /** Instantiates the module, with glue of its own. */
  export function instantiate(module: WebAssembly.Module): import("./api.js").Api;
  /** That function as text, for the worker. Its own `toString` gives whatever a user's bundler has made of it. */
  export const source: string;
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
