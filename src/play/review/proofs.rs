//! What is proven about each move of a match.
//!
//! Positions are proven from the end backwards, because the late ones are cheap.

use serde::{Deserialize, Serialize};

use crate::game::search::{Finding, Outcome, Task};
use crate::game::{Move, Seat, Status};
use crate::play::history::History;

/// Earlier positions are harder still, so after this many in a row go unproven the first pass ends.
const PATIENCE: u8 = 2;

const SETTLING_TIME: u32 = 2_000;
const MEASURING_TIME: u32 = 1_000;

/// On a board of up to this many moves, any position can be proven in minutes. On a larger one few more can.
const PROVABLE_MOVES: u8 = 40;

/// A move's effect on the result for its player. `None` is unproven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    /// Only for a proven mistake: one that made the outcome worse.
    pub better: Option<Move>,
    /// How many boxes it is proven to have cost, if any, and the move that would have kept them.
    pub cost: Option<(u8, Move)>,
}

impl Assessment {
    /// A move that is proven better, for the outcome or else for the margin.
    pub fn improvement(self) -> Option<Move> {
        self.better.or(self.cost.map(|cost| cost.1))
    }
}

/// What is proven of one position, with best play from it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Proof {
    result: Option<Status>,
    /// How far ahead the first seat ends.
    lead: Option<i8>,
    best: Option<Move>,
}

/// The passes over a match, in order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Pass {
    /// The result of each position before `untried`, briefly.
    Settling {
        untried: usize,
        misses: u8,
    },
    /// The margins of those that are proven, until one takes too long.
    Measuring,
    /// The rest of the results, at length, until it is known where the match turned.
    Deepening,
    Done,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Proofs {
    history: History,
    /// For each position, from the empty board to the last.
    proofs: Vec<Proof>,
    pass: Pass,
}

impl Proofs {
    pub fn new(history: &History) -> Self {
        let last = history.moves().len();
        let mut proofs = Self {
            history: history.clone(),
            proofs: vec![Proof::default(); last + 1],
            pass: Pass::Settling { untried: last + 1, misses: 0 },
        };
        if history.status().is_over() {
            let score = |seat| history.game().score(seat) as i8;
            let lead = history.rules().keeps_score.then(|| score(Seat::First) - score(Seat::Second));
            proofs.proofs[last] = Proof { result: Some(history.status()), lead, best: None };
            proofs.settled(last, 0);
        }
        proofs
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn has_settled(&self) -> bool {
        !matches!(self.pass, Pass::Settling { .. })
    }

    pub fn has_measured(&self) -> bool {
        matches!(self.pass, Pass::Deepening | Pass::Done)
    }

    /// Positions tried in the first pass, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        let untried = if let Pass::Settling { untried, .. } = self.pass { untried } else { 0 };
        (self.proofs.len() - untried, self.proofs.len())
    }

    /// The task, the position and the milliseconds of the next search. Moves before `start` are the author's.
    pub fn next_search(&self, start: usize) -> Option<(Task, usize, u32)> {
        match self.pass {
            Pass::Settling { untried, .. } => Some((Task::Settle, untried - 1, SETTLING_TIME)),
            Pass::Measuring => Some((Task::Measure, self.unmeasured()?, MEASURING_TIME)),
            Pass::Deepening if self.last_turn(start).is_none() => {
                let ply = (start..self.proofs.len()).rfind(|&ply| self.result(ply).is_none())?;
                Some((
                    Task::Settle,
                    ply,
                    if self.history.game().move_count() <= PROVABLE_MOVES { 300_000 } else { 20_000 },
                ))
            }
            _ => None,
        }
    }

    fn unmeasured(&self) -> Option<usize> {
        if !self.history.rules().keeps_score {
            return None;
        }
        self.proofs.iter().rposition(|proof| proof.lead.is_none()).filter(|&ply| self.result(ply).is_some())
    }

    /// Takes in what [`Proofs::next_search`] found out.
    pub fn take(&mut self, ply: usize, best: Finding) {
        let (Some(mover), proof) = (self.history.mover_at(ply), &mut self.proofs[ply]) else { return };
        if let Some(outcome) = best.outcome {
            let lead = best.margin.map(|margin| if mover == Seat::First { margin } else { -margin });
            *proof = Proof { result: Some(Status::of_outcome(outcome, mover)), lead, best: Some(best.at) };
        }
        match self.pass {
            Pass::Settling { misses, .. } => self.settled(ply, misses),
            Pass::Measuring if best.margin.is_none() || self.unmeasured().is_none() => {
                self.pass = Pass::Deepening
            }
            Pass::Deepening if best.outcome.is_none() => self.pass = Pass::Done,
            _ => {
                self.infer_before(ply);
            }
        }
    }

    /// A move that leads to a win for its player proves the position before it, with no search. Returns the earliest
    /// position so reached.
    fn infer_before(&mut self, mut ply: usize) -> usize {
        while ply > 0 && self.result(ply) == Some(Status::Won(self.history.movers()[ply - 1])) {
            self.proofs[ply - 1].result = self.result(ply);
            ply -= 1;
        }
        ply
    }

    fn settled(&mut self, ply: usize, misses: u8) {
        let misses = if self.result(ply).is_some() { 0 } else { misses + 1 };
        let untried = self.infer_before(ply);
        self.pass = match self.unmeasured() {
            _ if untried > 0 && misses < PATIENCE => Pass::Settling { untried, misses },
            Some(_) => Pass::Measuring,
            None => Pass::Deepening,
        };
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
        let (before, after) = (outcome(from), outcome(to));
        // A box that changes hands moves the margin by two.
        let boxes = from.lead.zip(to.lead).map(|(from, to)| from.abs_diff(to) / 2);
        let keeps_score = self.history.rules().keeps_score;
        let is_mistake = after.is_some() && after < before;
        Assessment {
            before,
            after,
            better: if is_mistake { from.best } else { None },
            cost: boxes.filter(|&boxes| boxes > 0 && keeps_score).zip(from.best),
        }
    }
}
