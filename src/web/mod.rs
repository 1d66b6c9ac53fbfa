//! The wasm module's exports, and the only place that touches the page.

#[cfg(feature = "elements")]
pub mod element;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "elements")]
mod host;
#[cfg(all(feature = "engine", feature = "dots", feature = "tictactoe"))]
mod import;
#[cfg(feature = "engine")]
mod picture;
mod runtime;
mod search;
#[cfg(feature = "elements")]
mod storage;
mod values;
#[cfg(feature = "elements")]
mod view;
