/** Modules that `scripts/build/bundle.mjs` makes for each script. */

declare module "build:glue" {
  /** Instantiates the module, with glue of its own. */
  export function instantiate(module: WebAssembly.Module): import("./api.js").Api;
  /** That function as text, for the worker. Its own `toString` gives whatever a user's bundler has made of it. */
  export function source(): string;
}

declare module "build:wasm" {
  /** Split into streams, deflated, then in base64. */
  export default function packed(): string;
}

declare module "build:worker" {
  const source: string;
  export default source;
}

declare module "*.css" {
  const text: string;
  export default text;
}
