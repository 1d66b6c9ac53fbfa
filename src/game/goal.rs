//! What an exercise asks for.

use super::geometry::Move;
use super::names::named_enum;
use super::search::Outcome;

named_enum! {
    /// The result that the player to move must reach.
    pub enum Goal {
        Win = "win",
        Draw = "draw",
    }
}

impl Goal {
    /// A win is also good enough where a draw is asked for.
    pub fn is_met_by(self, outcome: Outcome) -> bool {
        outcome == Outcome::Win || (outcome == Outcome::Draw && self == Self::Draw)
    }
}

named_enum! {
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// A position whose goal is proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves from the empty board.
    pub position: Vec<Move>,
    pub goal: Goal,
    /// Every first move that keeps the goal.
    pub solutions: Vec<Move>,
    /// A stable code for the idea that solves it.
    pub idea: &'static str,
}
