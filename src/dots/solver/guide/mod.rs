//! A small neural network that guesses which move of a graph has the shortest proof.
//!
//! It only orders moves, so a bad guess costs time, never truth. `npm run guide:fit` writes its weights.

mod features;
mod lanes;
pub mod network;
mod scores;

pub use scores::{Guide, UNIT};
