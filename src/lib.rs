//! Dots and boxes and tic-tac-toe: rules, opponents, saved play and rendering.
//!
//! Each layer names only those before it: `game`, then `dots` and `tictactoe`, `play`, `picture`, `import`, `save`,
//! `session`, `protocol` and `web`. Everything outside `web` is pure: it has no clock, storage or ambient randomness.

#[cfg(feature = "dots")]
pub use pencil_games_dots as dots;
pub use pencil_games_game as game;

#[cfg(all(feature = "engine", feature = "dots", feature = "tictactoe"))]
pub mod import;
pub mod picture;
pub mod play;
pub mod protocol;
pub mod save;
pub mod session;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;
#[cfg(target_arch = "wasm32")]
pub mod web;
