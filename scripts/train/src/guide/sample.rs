//! A question that a search might meet, and the work that each move takes to answer it.

use crate::positions::{self};
use pencil_games::dots::Position;
use pencil_games::dots::grid::Lines;
use pencil_games::dots::solver::{Cut, Graph, Work};
use pencil_games::game::Size;

/// Moves are written as their [`Cut::place`].
pub struct Sample {
    /// The graph is that of these undrawn lines, after the moves of `path`.
    pub size: Size,
    pub undrawn: Lines,
    pub path: Vec<usize>,
    pub target: i32,
    /// Each move with the work of proving that it reaches the target, if it does and is among the quickest.
    pub proofs: Vec<(usize, Option<Work>)>,
}

impl Sample {
    pub fn graph(&self) -> Graph {
        let mut graph = Graph::new(Position::new(self.size).grid(), self.undrawn);
        for &place in &self.path {
            graph.apply(cut_at(&graph, place));
        }
        graph
    }

    pub fn to_json(&self) -> String {
        let Self { size, undrawn, path, target, proofs } = self;
        serde_json::json!([size.columns, size.rows, undrawn.to_string(), path, target, proofs]).to_string()
    }

    pub fn from_json(text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let (columns, rows, undrawn, path, target, proofs): (_, _, String, _, _, _) =
            serde_json::from_str(text)?;
        Ok(Self { size: positions::size(columns, rows), undrawn: undrawn.parse()?, path, target, proofs })
    }
}

pub fn cut_at(graph: &Graph, place: usize) -> Cut {
    graph.cuts().into_iter().find(|cut| cut.place() == place).expect("the samples are from another solver")
}
