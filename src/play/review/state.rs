//! The review of one match: the step on show, and what is drawn over the board there.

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
    shows_results: bool,
    /// Every legal move of the position after this many moves.
    analysis: Option<(usize, Vec<Finding>)>,
}

impl Review {
    /// A `step` beyond the end of the match leaves the review closed.
    pub fn new(history: &History, step: Option<usize>) -> Self {
        Self {
            proofs: Proofs::new(history),
            step: step.filter(|&step| step <= history.moves().len()),
            follows_key_move: false,
            is_awaited: false,
            shows_results: false,
            analysis: None,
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

    pub fn shows_results(&self) -> bool {
        self.shows_results
    }

    /// What is proven of each legal move on the board, if the review shows that and it has been found.
    pub fn results(&self) -> Option<&[Finding]> {
        let (ply, findings) = self.analysis.as_ref()?;
        (self.shows_results && self.step == Some(*ply)).then_some(findings)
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

    pub fn toggle_results(&mut self) {
        self.step = self.step.or(Some(self.length()));
        self.follows_key_move = false;
        self.shows_results = !self.shows_results;
    }

    /// Takes in what [`Proofs::next_search`] found out.
    pub fn take_proof(&mut self, start: usize, ply: usize, best: Finding) {
        self.proofs.take(ply, best);
        if self.follows_key_move {
            self.step = self.proofs.key_ply(start).or(self.step);
        }
    }

    pub fn take_analysis(&mut self, ply: usize, findings: Vec<Finding>) {
        self.analysis = Some((ply, findings));
    }
}
