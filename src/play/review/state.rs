//! The review of one match: what is proven of its moves, and the step on show.

use serde::{Deserialize, Serialize};

use super::proofs::Proofs;
use crate::game::error::{Error, Result};
use crate::game::search::Finding;
use crate::play::history::History;

#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    proofs: Proofs,
    /// While the review is open, how many moves it shows.
    step: Option<usize>,
    /// Whether it keeps going to the move that matters, as proofs come in. It stops once the visitor steps.
    follows_key_move: bool,
    /// Whether a page has called `review()`, which needs the first pass even while the review is closed.
    is_awaited: bool,
}

impl Review {
    /// A `step` beyond the end of the match leaves the review closed.
    pub fn new(history: &History, step: Option<usize>) -> Self {
        Self {
            proofs: Proofs::new(history),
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

    /// Takes in what [`Proofs::next_search`] found out.
    pub fn take_proof(&mut self, start: usize, ply: usize, best: Finding) {
        self.proofs.take(ply, best);
        if self.follows_key_move {
            self.step = self.proofs.key_ply(start).or(self.step);
        }
    }
}
