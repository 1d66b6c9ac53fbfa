//! What the puzzle makers of both games share: the order for a puzzle, and the dealing that keeps puzzles from repeating.

mod dealer;
mod deck;
mod ideas;
mod order;
mod shape;

pub use dealer::{Dealer, Supply};
pub use ideas::Ideas;
pub use order::{PuzzleOrder, next_in_series};
pub use shape::{Shape, Symmetries, Views};
