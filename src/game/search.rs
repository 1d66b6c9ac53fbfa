//! How the rest of the code asks a game to think, and what it gets back.

use serde::{Deserialize, Serialize};

use super::geometry::Move;
use super::goal::{Difficulty, Puzzle};
pub use super::outcome::Outcome;

/// What a search is for.
///
/// ```
/// use pencil_games::game::{Game, rng::Rng, search::Task};
/// use pencil_games::tictactoe::Position;
///
/// let findings = |task| Position::new(3).search(task, Rng::new(0, 0)).finish();
/// assert_eq!((findings(Task::Hint).len(), findings(Task::Analyze).len()), (1, 9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The move of the strategy at this index of `Rules::strategies`. It ends by itself, on a node budget.
    Choose(u8),
    /// The best move. An outcome or margin that it reports is the position's own: no move does better.
    Hint,
    /// As `Hint`, but it stops as soon as the outcome is proven.
    Settle,
    /// Every legal move, in reading order: all outcomes first, then the margins.
    Analyze,
    /// The move of this level of the ladder, from 1 to `Rules::levels`. It ends by itself.
    Ladder(u8),
    /// The computer's move in an exercise: of those that keep the best result that it can prove, the hardest for a
    /// learner to answer. It ends by itself, on a budget of work.
    Defend,
    /// A new puzzle for a board of this size, which [`Search::puzzle`] gives. It ends by itself, and has no findings.
    Puzzle(Difficulty),
}

/// A move, and what is proven of it for its player with best play after it. Nothing here is ever a guess.
///
/// ```
/// use pencil_games::game::{Move, search::{Finding, Outcome}};
///
/// assert_eq!(Finding::exact(Move(4), -2).outcome, Some(Outcome::Loss));
/// assert_eq!(Finding::unproven(Move(4)).outcome, None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub at: Move,
    pub outcome: Option<Outcome>,
    /// The final difference in score, counting the boxes already taken.
    pub margin: Option<i8>,
}

impl Finding {
    pub fn unproven(at: Move) -> Self {
        Self { at, outcome: None, margin: None }
    }

    pub fn exact(at: Move, margin: i8) -> Self {
        Self { at, outcome: Some(Outcome::of_margin(margin.into())), margin: Some(margin) }
    }
}

/// A search that can be paused, so that it never blocks a page.
///
/// The caller owns the clock. Steps are measured in work, so the findings after a given number of them are the same
/// on every device, and no search depends on an earlier one.
///
/// ```
/// use pencil_games::dots::Position;
/// use pencil_games::game::{Game, Size, rng::Rng, search::Task};
///
/// let mut search = Position::new(Size::square(2)).search(Task::Hint, Rng::new(0, 0));
/// while !search.step() {
///     // A page would handle its events here, or stop and use the findings so far.
/// }
/// assert_eq!(search.findings()[0].margin, Some(2));
/// ```
pub trait Search {
    /// Works for about a millisecond at most. Returns whether the search has finished.
    fn step(&mut self) -> bool;

    /// What is known so far, even before the first step: one move, or every move for [`Task::Analyze`].
    fn findings(&self) -> Vec<Finding>;

    /// What [`Task::Puzzle`] made, once it has finished.
    fn puzzle(&self) -> Option<Puzzle> {
        None
    }

    fn finish(&mut self) -> Vec<Finding> {
        while !self.step() {}
        self.findings()
    }
}

/// A choice that needed no search.
impl Search for Finding {
    fn step(&mut self) -> bool {
        true
    }

    fn findings(&self) -> Vec<Finding> {
        vec![*self]
    }
}

/// Findings that are complete from the start.
impl Search for Vec<Finding> {
    fn step(&mut self) -> bool {
        true
    }

    fn findings(&self) -> Vec<Finding> {
        self.clone()
    }
}
