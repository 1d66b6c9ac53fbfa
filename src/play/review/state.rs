//! The review of one match: what is proven of its moves, and the step on show.

use serde::{Deserialize, Serialize};

use super::proofs::Proofs;
use super::questions::Question;
use super::reasons::Reasons;
use crate::game::Move;
use crate::game::error::{Error, Result};
use crate::game::explanation::Explanation;
use crate::game::search::{Finding, Task};
use crate::play::history::History;

#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    proofs: Proofs,
    reasons: Reasons,
    /// While the review is open, how many moves it shows.
    step: Option<usize>,
    /// Whether it keeps going to the move that matters, as proofs come in. It stops once the visitor steps.
    follows_key_move: bool,
    /// Whether a page has called `review()`, which needs [`Review::is_reportable`] even while the review is closed.
    is_awaited: bool,
}

impl Review {
    /// A `step` beyond the end of the match leaves the review closed.
    pub fn new(history: &History, step: Option<usize>) -> Self {
        Self {
            proofs: Proofs::new(history),
            reasons: Reasons::default(),
            step: step.filter(|&step| step <= history.moves().len()),
            follows_key_move: false,
            is_awaited: false,
        }
    }

    pub fn proofs(&self) -> &Proofs {
        &self.proofs
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    pub fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    fn length(&self) -> usize {
        self.proofs.history().moves().len()
    }

    /// Opens the review at the move that matters, or at the end until that is known. Moves before `start` are not judged.
    pub fn open(&mut self, start: usize) {
        self.step = self.proofs.key_ply(start).or(Some(self.length()));
        self.follows_key_move = true;
    }

    /// Opens the review with `ply` moves on the board.
    pub fn show(&mut self, ply: usize) -> Result<()> {
        let length = self.length();
        if ply > length {
            return Err(Error::bad_setting(
                "count",
                &ply.to_string(),
                format!("is too large: use 0 to {length}"),
            ));
        }
        self.step = Some(ply);
        self.follows_key_move = false;
        Ok(())
    }

    pub fn close(&mut self) {
        self.step = None;
        self.follows_key_move = false;
    }

    /// Closes the review of a match that can no longer be reviewed, and stops waiting for its proofs.
    pub fn abandon(&mut self) {
        self.close();
        self.is_awaited = false;
    }

    pub fn await_proofs(&mut self) {
        self.is_awaited = true;
    }

    /// Why the move at this index is worse than its improvement, once a reason has been found.
    pub fn explanation(&self, index: usize) -> Option<&Explanation> {
        self.reasons.of(&self.proofs, index)
    }

    /// The search for that reason, if it has yet to be made.
    pub fn reason_to_find(&self, index: usize) -> Option<Question> {
        self.reasons.question(&self.proofs, index)
    }

    /// The search for the reason of the last mistake that has had none.
    pub fn next_reason_to_find(&self, start: usize) -> Option<Question> {
        let mistakes = (start..self.length()).filter(|&index| self.proofs.assess(index).better.is_some());
        mistakes.rev().find_map(|index| self.reason_to_find(index))
    }

    /// Whether the first pass is over, and each of its mistakes has been looked into.
    pub fn is_reportable(&self, start: usize) -> bool {
        self.proofs.has_settled() && self.next_reason_to_find(start).is_none()
    }

    pub fn take_reason(&mut self, index: usize, better: Move, explanation: Option<Explanation>) {
        self.reasons.take(index, better, explanation);
    }

    /// Takes in the answer to one of [`Proofs::questions`].
    pub fn take_proof(&mut self, start: usize, task: Task, ply: usize, found: Finding) {
        self.proofs.take(task, ply, found);
        if self.follows_key_move {
            self.step = self.proofs.key_ply(start).or(self.step);
        }
    }
}
