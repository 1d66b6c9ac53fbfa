/** Modules that `scripts/build/bundle.mjs` makes for each script. */

declare module "build:glue" {
  export interface Glue {
    imports: WebAssembly.Imports;
    /** Takes an instance that was made with these `imports`. */
    attach(instance: WebAssembly.Instance): import("./api.js").Api;
  }
  /** wasm-bindgen's glue, for one instance. */
  export function createGlue(): Glue;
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
