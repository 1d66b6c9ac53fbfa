//! Puts the outcome of one position together from the answers for its shares.

use serde::{Deserialize, Serialize};

use crate::game::Move;
use crate::game::search::{Finding, Outcome, Task};
use crate::game::share::Share;

/// The move that was played from a position and its outcome, where that is proven. Only its rivals are then searched.
pub type Baseline = Option<(Move, Outcome)>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settling {
    /// The shares are dealt from the rivals of this move, so the answers hold for no other.
    baseline: Baseline,
    answered: Vec<Share>,
    /// The best of the moves that beat the baseline.
    best: Option<Finding>,
}

/// Every move is at least a loss.
fn known(baseline: Baseline) -> Outcome {
    baseline.map_or(Outcome::Loss, |(_, outcome)| outcome)
}

impl Settling {
    /// The searches that are still needed, of `count` in all.
    pub fn tasks(&self, baseline: Baseline, count: u8) -> impl Iterator<Item = Task> {
        let (played, known) = (baseline.map(|(at, _)| at), known(baseline));
        let is_open = move |share: &Share| self.baseline != baseline || !self.answered.contains(share);
        Share::all(count).filter(is_open).map(move |share| Task::Improve { played, known, share })
    }

    /// Takes in a proven answer. Returns a best move and the position's outcome, once no other share can beat them.
    pub fn take(&mut self, baseline: Baseline, share: Share, found: Finding) -> Option<Finding> {
        if self.baseline != baseline {
            *self = Self { baseline, ..Self::default() };
        }
        self.answered.push(share);
        if found.outcome > self.best.map_or(Some(known(baseline)), |best| best.outcome) {
            self.best = Some(found);
        }
        let unbeaten = Finding::of_outcome(baseline.map_or(found.at, |(at, _)| at), known(baseline));
        let best = self.best.unwrap_or(unbeaten);
        (best.outcome == Some(Outcome::Win) || self.answered.len() == share.count().into()).then_some(best)
    }
}
