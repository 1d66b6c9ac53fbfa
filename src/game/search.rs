//! How the rest of the code asks a game to think, and what it gets back.

use serde::{Deserialize, Serialize};

use super::explanation::Explanation;
use super::geometry::Move;
use super::goal::Puzzle;
pub use super::outcome::Outcome;
use super::puzzle::PuzzleOrder;
use super::share::Share;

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
    /// A best move, which it stops at as soon as the position's outcome is proven. It gives no chance.
    Settle,
    /// Whether a share of the moves has a better outcome than `known`, which some move must be proven to have, and
    /// which `played` must not beat. Its finding has the better of the two outcomes, and its move counts only if that
    /// is not `known`. A game may look beyond the share.
    Improve { played: Option<Move>, known: Outcome, share: Share },
    /// As `Settle`, but it goes on to the best margin.
    Measure,
    /// Every legal move, in reading order: quick outcomes, then chances, the other outcomes, and last the margins.
    Analyze,
    /// This legal move's outcome if that is known without a search, or else its chance. It ends by itself, soon.
    Estimate(Move),
    /// Why `played` is worse than `better`, which must be proven. [`Search::explanation`] gives the reason, and it has
    /// no findings. In dots and boxes it can take a few times as long as that proof.
    Explain { played: Move, better: Move },
    /// The move of this level of the ladder, from 1 to `Rules::levels`. It ends by itself.
    Ladder(u8),
    /// The computer's move in an exercise: of those that keep the best result that it can prove, the hardest for a
    /// learner to answer. It ends by itself, on a budget of work.
    Defend,
    /// A new puzzle for a board of this size, which [`Search::puzzle`] gives. It ends by itself, and has no findings.
    Puzzle(PuzzleOrder),
}

/// A move, and what is proven of it for its player with best play after it. Only `chance` is a guess.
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
    /// An estimate that the move wins, from 1 to 99 per cent. There is none where the outcome is proven.
    pub chance: Option<u8>,
}

impl Finding {
    pub fn unproven(at: Move) -> Self {
        Self { at, outcome: None, margin: None, chance: None }
    }

    /// Only a draw tells the margin.
    pub fn of_outcome(at: Move, outcome: Outcome) -> Self {
        Self { at, outcome: Some(outcome), margin: (outcome == Outcome::Draw).then_some(0), chance: None }
    }

    pub fn exact(at: Move, margin: i8) -> Self {
        Self { margin: Some(margin), ..Self::of_outcome(at, Outcome::of_margin(margin.into())) }
    }

    /// With this chance, unless the outcome is proven.
    pub fn or_chance(self, chance: Option<u8>) -> Self {
        if self.outcome.is_some() { self } else { Self { chance, ..self } }
    }
}

/// A search that can be paused, so that it never blocks a page.
///
/// The caller owns the clock. Steps are measured in work, so a move, a hint or a puzzle is the same on every device,
/// whatever was searched before. The tasks from `Settle` to `Explain` start from the table of the last of them
/// instead. That changes how soon they finish and which of two equal moves they name, but no proof.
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

    /// The best reason that [`Task::Explain`] has found so far.
    fn explanation(&self) -> Option<Explanation> {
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
