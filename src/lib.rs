//! Dots and boxes and tic-tac-toe: rules, opponents, saved play and rendering.
//!
//! Everything outside `web` is pure: it has no clock, storage or ambient randomness.

#[cfg(feature = "dots")]
pub mod dots;
pub mod error;
pub mod game;
pub mod notation;
pub mod rng;
pub mod search;
