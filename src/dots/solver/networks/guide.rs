//! The policy network, which guesses which move of a graph has the shortest proof.
//!
//! It only orders moves, so a bad guess costs time, never truth.

use super::features::{self, MOVE_ROWS, QUESTION_ROWS};
use super::lanes::{Lanes, Packed, Sixteen};
use super::reading::{Arithmetic, FACTS, HEAD, MATRICES, Reading};
use crate::solver::graph::{Cut, Graph, Opening};
use bytemuck::Zeroable;
use wide::i16x8;

/// The numbers in a vector, and the binary places of a weight.
pub const WIDTH: usize = Sixteen::WIDTH;
pub const BITS: u32 = 6;

/// The first row of the weights for each kind of move.
pub const MOVES: usize = FACTS + QUESTION_ROWS;
pub const ROWS: usize = MATRICES * WIDTH + MOVES + MOVE_ROWS;

/// The weights as shipped: rows of signed bytes.
pub static WEIGHTS: &[u8; ROWS * WIDTH] = include_bytes!("guide.bin");

pub struct Guide {
    weights: Packed<Sixteen, BITS>,
    reading: Reading<Sixteen>,
}

impl Guide {
    pub fn new(weights: &[u8]) -> Self {
        Self { weights: Packed::new(weights), reading: Reading::new(Sixteen::zeroed()) }
    }

    /// Studies a graph that must reach `target`, so that its moves can be [scored](Self::score).
    pub fn read(&mut self, graph: &Graph, target: i32) {
        prepare(&mut self.reading, &self.weights, graph, target);
    }

    /// How good a move of the graph last read looks. It gains one [`UNIT`](super::UNIT) by being e times as likely to be
    /// the best, and only differences between scores mean anything.
    pub fn score(&self, graph: &Graph, cut: Cut) -> i32 {
        let [pro, contra] = verdict(&self.reading, &self.weights, graph, cut);
        (pro - contra).dot(i16x8::ONE).reduce_add()
    }
}

/// Reads a graph, and works out what the verdicts on its moves have in common.
pub fn prepare<M: Arithmetic>(reading: &mut Reading<M::Vector>, math: &M, graph: &Graph, target: i32) {
    reading.read(math, graph, &features::of_question(graph, target));
    reading.speak(math, graph, HEAD[0]);
    let whole = math.rectify(reading.whole);
    reading.whole = math.mix(HEAD[1], &whole);
}

/// Judges a move by the messages at its two ends. The first half of the verdict speaks for the move and the second half
/// against, so the score is the difference of their sums.
pub fn verdict<M: Arithmetic>(reading: &Reading<M::Vector>, math: &M, graph: &Graph, cut: Cut) -> M::Vector {
    let mut evidence = math.add_row(reading.whole, MOVES + features::of_move(graph, cut));
    if let Opening::Link(side) = cut.opens {
        let ends =
            math.add(reading.messages[side.junction()], reading.messages[graph.link(side).to.junction()]);
        evidence = math.add(evidence, ends);
    }
    let evidence = math.rectify(evidence);
    let verdict = math.mix(HEAD[2], &evidence);
    math.rectify(verdict)
}
