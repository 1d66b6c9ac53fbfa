//! What passes between Rust and the TypeScript shell. `npm run types` writes `js/wasm/protocol.ts` from these types.

pub mod answer;
pub mod command;
pub mod control;
mod incoming;
pub mod page_action;
pub mod report;
pub mod request;
pub mod snapshot;
