//! The policy network, which guesses which move of a graph has the shortest proof.
//!
//! It only orders moves, so a bad guess costs time, never truth.

use super::features::{self, MOVE_ROWS, QUESTION_ROWS};
use super::lanes::{Lanes, Packed};
use super::reading::{Arithmetic, FACTS, HEAD, Reading, WIDTH};
use crate::solver::graph::{Cut, Graph, Opening};

/// The first row of the weights for each kind of move.
pub const MOVES: usize = FACTS + QUESTION_ROWS;
pub const ROWS: usize = MOVES + MOVE_ROWS;

/// The weights as shipped: rows of signed bytes, in 64ths.
pub static WEIGHTS: &[u8; ROWS * WIDTH] = include_bytes!("guide.bin");

pub struct Guide {
    weights: Packed,
    reading: Reading<Lanes>,
}

impl Guide {
    pub fn new(weights: &[u8]) -> Self {
        Self { weights: Packed::new(weights), reading: Reading::new(Lanes::ZERO) }
    }

    /// Studies a graph that must reach `target`, so that its moves can be [scored](Self::score).
    pub fn read(&mut self, graph: &Graph, target: i32) {
        prepare(&mut self.reading, &mut self.weights, graph, target);
    }

    /// How good a move of the graph last read looks. It gains one [`UNIT`](super::UNIT) by being e times as likely to be
    /// the best, and only differences between scores mean anything.
    pub fn score(&mut self, graph: &Graph, cut: Cut) -> i32 {
        verdict(&self.reading, &mut self.weights, graph, cut).balance()
    }
}

/// Reads a graph, and works out what the verdicts on its moves have in common.
pub fn prepare<M: Arithmetic>(reading: &mut Reading<M::Vector>, math: &mut M, graph: &Graph, target: i32) {
    reading.read(math, graph, &features::of_question(graph, target));
    reading.speak(math, graph, HEAD[0]);
    let whole = math.rectify(reading.whole);
    reading.whole = math.mix(HEAD[1], whole);
}

/// Judges a move by the messages at its two ends. The first half of the verdict speaks for the move and the second half
/// against, so the score is the difference of their sums.
pub fn verdict<M: Arithmetic>(
    reading: &Reading<M::Vector>,
    math: &mut M,
    graph: &Graph,
    cut: Cut,
) -> M::Vector {
    let mut evidence = math.add_row(reading.whole, MOVES + features::of_move(graph, cut));
    if let Opening::Link(side) = cut.opens {
        let ends =
            math.add(reading.messages[side.junction()], reading.messages[graph.link(side).to.junction()]);
        evidence = math.add(evidence, ends);
    }
    let evidence = math.rectify(evidence);
    let verdict = math.mix(HEAD[2], evidence);
    math.rectify(verdict)
}
