//! The shipped network, as the solver asks it.

use super::lanes::{self, Lanes, Packed};
use super::network::{self, Reading};
use crate::dots::solver::graph::{Cut, Graph};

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
