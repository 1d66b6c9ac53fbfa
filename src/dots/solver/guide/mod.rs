//! A small neural network that guesses which move of a graph has the shortest proof.
//!
//! It only orders moves, so a bad guess costs time, never truth. `npm run guide:fit` writes its weights.

mod features;
mod lanes;
pub mod network;

use super::{Cut, Graph};
use lanes::{Lanes, Packed};
use network::Reading;

/// What a move gains in score by being e times as likely to be the best.
pub const UNIT: i32 = lanes::ONE;

pub struct Guide {
    weights: Packed,
    reading: Reading<Lanes>,
}

impl Guide {
    /// The weights as shipped: [`network::ROWS`] rows of signed bytes, in 64ths.
    pub const WEIGHTS: &[u8; network::ROWS * network::WIDTH] = include_bytes!("weights.bin");

    pub fn new() -> Self {
        Self { weights: Packed::new(Self::WEIGHTS), reading: Reading::new(Lanes::ZERO) }
    }

    /// Studies a graph that must reach `target`, so that its moves can be [scored](Self::score).
    pub fn read(&mut self, graph: &Graph, target: i32) {
        self.reading.read(&mut self.weights, graph, target);
    }

    /// How good a move of the graph last read looks. Only differences between scores mean anything.
    pub fn score(&mut self, graph: &Graph, cut: Cut) -> i32 {
        self.reading.verdict(&mut self.weights, graph, cut).balance()
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::new()
    }
}
