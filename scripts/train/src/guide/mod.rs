//! Trains the guide on the work that the solver takes to prove each move.

mod fit;
mod label;
mod sample;

pub use fit::train;
