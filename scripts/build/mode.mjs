/**
 * `QUICK=1` asks for a build to develop with: one wasm with everything in it serves every script, and nothing is made
 * small. npm runs `prepare` to pack, to publish and to install from git, and that always makes the real build.
 */
export const IS_QUICK = Boolean(process.env.QUICK) && process.env.npm_lifecycle_event !== "prepare";
