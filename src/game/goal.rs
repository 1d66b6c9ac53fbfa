//! What an exercise asks for.

use super::geometry::Move;
use super::names::named_enum;
use super::outcome::Outcome;

named_enum! {
    /// The result that the player to move must reach.
    ///
    /// ```
    /// use pencil_games::game::{goal::Goal, search::Outcome};
    ///
    /// assert!(Goal::Draw.is_met_by(Outcome::Win));
    /// assert!(!Goal::Win.is_met_by(Outcome::Draw));
    /// ```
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
    /// The grade of a puzzle. A board that is too small for one gets the next easier.
    ///
    /// ```
    /// use pencil_games::game::goal::Difficulty;
    ///
    /// assert_eq!(Difficulty::named("hard"), Some(Difficulty::Hard));
    /// ```
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// A position whose goal is proven.
///
/// ```
/// use pencil_games::game::{Game, goal::Difficulty, rng::Rng, search::Task};
/// use pencil_games::game::puzzle::{Ideas, PuzzleOrder};
/// use pencil_games::tictactoe::Position;
///
/// let order = PuzzleOrder { difficulty: Difficulty::Easy, ideas: Ideas::ANY, seed: 7 };
/// let mut search = Position::new(3).search(Task::Puzzle(order), Rng::new(0, 0));
/// search.finish();
/// let puzzle = search.puzzle().unwrap();
/// let position = puzzle.position.iter().fold(Position::new(3), |position, &square| position.after(square));
/// assert!(["wins", "blocks"].contains(&position.reason(puzzle.solutions[0])));
/// ```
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
