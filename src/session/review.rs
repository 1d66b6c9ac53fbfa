//! What is proven about each move of a match.
//!
//! Positions are settled from the end backwards, because the late ones are cheap.

use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Seat, Status};
use crate::play::history::History;

/// Earlier positions are harder still, so after this many in a row go unproven the rest are not tried.
const PATIENCE: u8 = 2;

/// A move's effect on the result for its player. `None` is unproven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    /// Only for a proven mistake.
    pub better: Option<Move>,
}

pub struct Review {
    /// For each position, from the empty board to the last, its result with best play.
    results: Vec<Option<Status>>,
    best_moves: Vec<Option<Move>>,
    /// How many positions, from the start, are still to be tried.
    untried: usize,
    misses: u8,
    /// Whether a page has called `review()`, which needs the proofs even while the review is closed.
    pub is_awaited: bool,
    pub shows_results: bool,
    /// Every legal move of one position.
    pub analysis: Option<(usize, Vec<Finding>)>,
}

impl Review {
    pub fn new(record: &History) -> Self {
        let count = record.moves().len() + 1;
        let mut review = Self {
            results: vec![None; count],
            best_moves: vec![None; count],
            untried: count,
            misses: 0,
            is_awaited: false,
            shows_results: false,
            analysis: None,
        };
        if record.status().is_over() {
            review.note(record, Some(record.status()));
        }
        review
    }

    /// The position to settle next.
    pub fn next_ply(&self) -> Option<usize> {
        self.untried.checked_sub(1)
    }

    /// Positions tried, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.results.len() - self.untried, self.results.len())
    }

    /// Takes in what a search found out about [`Review::next_ply`].
    pub fn settle(&mut self, record: &History, best: Finding) {
        let Some(ply) = self.next_ply() else { return };
        let Some(mover) = record.movers().get(ply).copied().or(record.status().turn()) else { return };
        self.best_moves[ply] = Some(best.at);
        let result = best.outcome.map(|outcome| match outcome {
            Outcome::Win => Status::Won(mover),
            Outcome::Draw => Status::Drawn,
            Outcome::Loss => Status::Won(mover.other()),
        });
        self.note(record, result);
    }

    fn note(&mut self, record: &History, result: Option<Status>) {
        self.untried -= 1;
        self.results[self.untried] = result;
        self.misses = if result.is_some() { 0 } else { self.misses + 1 };
        if self.misses == PATIENCE {
            self.untried = 0;
        }
        // A move that leads to a win for its player proves the position before it, with no search.
        if self.next_ply().is_some_and(|ply| result == Some(Status::Won(record.movers()[ply]))) {
            self.note(record, result);
        }
    }

    /// How the match ends with best play after `ply` moves, if that is proven.
    pub fn result(&self, ply: usize) -> Option<Status> {
        self.results[ply]
    }

    fn outcome(&self, ply: usize, seat: Seat) -> Option<Outcome> {
        self.results[ply].map(|result| match result.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == seat => Outcome::Win,
            Some(_) => Outcome::Loss,
        })
    }

    /// About the move at this index.
    pub fn verdict(&self, record: &History, index: usize) -> Verdict {
        let mover = record.movers()[index];
        let (before, after) = (self.outcome(index, mover), self.outcome(index + 1, mover));
        Verdict {
            before,
            after,
            better: self.best_moves[index].filter(|_| after.is_some() && after < before),
        }
    }
}
