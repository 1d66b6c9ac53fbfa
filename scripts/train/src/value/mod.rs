//! Trains the value network backwards from proofs, on positions from its own play.

mod exam;
mod fit;
mod self_play;

pub use fit::train;
