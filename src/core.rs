//! The rules and the opponents of both games. They are pure: no clock, storage or ambient randomness.

#[cfg(feature = "dots")]
pub mod dots;
pub mod game;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;
