//! What is proven about each move of a match, and what is estimated of the rest.

use serde::{Deserialize, Serialize};

use super::inquiry::Inquiry;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Seat, Status};
use crate::play::history::History;

/// A move's effect on the result for its player. `None` is unproven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    /// Only for a proven mistake: one that made the outcome worse.
    pub better: Option<Move>,
    /// How many boxes it is proven to have cost, if any, and the move that would have kept them.
    pub cost: Option<(u8, Move)>,
    /// An estimate in per cent that the move wins. There is none where `after` is proven.
    pub chance: Option<u8>,
}

impl Assessment {
    /// A move that is proven better, for the outcome or else for the margin.
    pub fn improvement(self) -> Option<Move> {
        self.better.or(self.cost.map(|cost| cost.1))
    }

    pub fn is_mistake(self) -> bool {
        self.after.is_some() && self.after < self.before
    }
}

/// What is known of one position, with best play from it. Nothing that is set ever changes.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Proof {
    result: Option<Status>,
    /// A move that keeps the result.
    keeping: Option<Move>,
    /// How far ahead the first seat ends.
    lead: Option<i8>,
    /// A move that keeps the lead.
    best: Option<Move>,
    /// In per cent, that the move into this position wins for its player.
    chance: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Proofs {
    history: History,
    /// For each position, from the first to the last.
    proofs: Vec<Proof>,
    pub(super) inquiry: Inquiry,
}

impl Proofs {
    pub fn new(history: &History) -> Self {
        let last = history.moves().len();
        let mut proofs = Self {
            history: history.clone(),
            proofs: vec![Proof::default(); last + 1],
            inquiry: Inquiry::new(last + 1),
        };
        if history.status().is_over() {
            let score = |seat| history.game().score(seat) as i8;
            proofs.proofs[last].lead = Some(score(Seat::First) - score(Seat::Second));
            proofs.learn_result(last, history.status());
            proofs.end_finished_stages();
        }
        proofs
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Also infers what it can. A position is won if the move from it keeps a win, and no move saves a lost one.
    pub(super) fn learn_result(&mut self, ply: usize, result: Status) {
        if self.result(ply).is_some() {
            return;
        }
        self.proofs[ply].result = Some(result);
        if result == Status::Drawn {
            self.proofs[ply].lead = Some(0);
        }
        let Some(winner) = result.winner() else { return };
        if ply > 0 && self.history.movers()[ply - 1] == winner {
            self.learn_result(ply - 1, result);
        }
        if self.history.movers().get(ply) == Some(&winner.other()) {
            self.learn_result(ply + 1, result);
        }
    }

    /// Takes in a best move of the position after `ply` moves, with what is proven of that position.
    pub(super) fn learn_best(&mut self, ply: usize, best: Finding) {
        let (Some(mover), Some(outcome)) = (self.history.mover_at(ply), best.outcome) else { return };
        self.learn_result(ply, Status::of_outcome(outcome, mover));
        let proof = &mut self.proofs[ply];
        proof.keeping.get_or_insert(best.at);
        if let Some(margin) = best.margin {
            proof.lead = Some(if mover == Seat::First { margin } else { -margin });
            proof.best.get_or_insert(best.at);
        }
    }

    /// Takes in what is known of the move at this index.
    pub(super) fn learn_of_move(&mut self, index: usize, finding: Finding) {
        self.proofs[index + 1].chance = finding.chance;
        if let Some(outcome) = finding.outcome {
            self.learn_result(index + 1, Status::of_outcome(outcome, self.history.movers()[index]));
        }
    }

    /// How many boxes ahead the first seat ends with best play after `ply` moves, if that is proven.
    pub fn lead(&self, ply: usize) -> Option<i8> {
        self.proofs[ply].lead.filter(|_| self.history.rules().keeps_score)
    }

    /// How far an unproven position leans to the first seat, from 1 to 99, unless the networks know nothing of it.
    ///
    /// Its neighbours count for half, because each safe line flips a parity that the networks do not always see.
    pub fn lean(&self, ply: usize) -> Option<u8> {
        let for_first = |ply: usize| {
            let chance = u16::from(self.proofs.get(ply)?.chance?);
            Some(if self.history.movers()[ply - 1] == Seat::First { chance } else { 100 - chance })
        };
        let own = for_first(ply).filter(|_| self.result(ply).is_none())?;
        let [earlier, later] = [ply - 1, ply + 1].map(|ply| for_first(ply).unwrap_or(own));
        Some(((earlier + 2 * own + later + 2) / 4) as u8)
    }

    /// How the match ends with best play after `ply` moves, if that is proven.
    pub fn result(&self, ply: usize) -> Option<Status> {
        self.proofs[ply].result
    }

    /// The first position of the run of proven, equal results that the match ends with.
    pub(super) fn settled_from(&self, start: usize) -> usize {
        let last = self.proofs.len() - 1;
        (start..last).rfind(|&ply| self.result(ply) != self.result(last)).map_or(start, |ply| ply + 1)
    }

    /// The index of the move that changed the result for the last time, if that is proven.
    pub(super) fn last_turn(&self, start: usize) -> Option<usize> {
        let ply = self.settled_from(start);
        (ply > start && self.result(ply).and(self.result(ply - 1)).is_some()).then(|| ply - 1)
    }

    /// About the move at this index.
    pub fn assess(&self, index: usize) -> Assessment {
        let (mover, from, to) = (self.history.movers()[index], self.proofs[index], self.proofs[index + 1]);
        let outcome = |proof: Proof| proof.result.map(|result| result.outcome(mover));
        // A box that changes hands moves the margin by two.
        let boxes = self.lead(index).zip(self.lead(index + 1)).map(|(from, to)| from.abs_diff(to) / 2);
        let assessment = Assessment {
            before: outcome(from),
            after: outcome(to),
            better: None,
            cost: boxes.filter(|&boxes| boxes > 0).zip(from.best),
            chance: to.chance.filter(|_| to.result.is_none()),
        };
        Assessment { better: from.keeping.filter(|_| assessment.is_mistake()), ..assessment }
    }
}
