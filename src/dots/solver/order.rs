//! Guesses which move will settle a question soonest.

use super::graph::{Cut, Graph, Opening};

pub struct Order {
    history: [i32; 260],
}

fn slot(cut: Cut) -> usize {
    match cut.opens {
        Opening::Link(side) => side.number(),
        Opening::Piece(piece) => 256 + piece as usize,
    }
}

impl Order {
    pub fn new() -> Self {
        Self { history: [0; 260] }
    }

    pub fn promise(&self, graph: &Graph, cut: Cut, rest: &Graph) -> i32 {
        let _ = (graph, rest);
        self.history[slot(cut)] - (i32::from(cut.offer.boxes) << 24)
    }

    pub fn reward(&mut self, cut: Cut) {
        self.history[slot(cut)] += 1;
    }
}
