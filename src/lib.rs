//! Dots and boxes and tic-tac-toe: rules, opponents, saved play and rendering.
//!
//! Everything outside `web` is pure: it has no clock, storage or ambient randomness.

pub mod attributes;
#[cfg(feature = "dots")]
pub mod dots;
pub mod error;
pub mod game;
pub mod json;
pub mod navigation;
pub mod notation;
pub mod progress;
pub mod record;
pub mod rng;
pub mod save;
pub mod search;
pub mod session;
pub mod settings;
pub mod snapshot;
pub mod tally;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;
#[cfg(target_arch = "wasm32")]
pub mod web;
