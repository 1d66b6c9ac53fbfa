//! What a review asks next, and where each answer goes.
//!
//! Positions are proven from the end backwards. The late ones are cheap, and once the move that was played has its
//! outcome, the position before it needs no search if that is a win, and otherwise only a search for a better move.

use super::proofs::Proofs;
use super::settling::Baseline;
use crate::game::search::{Finding, Task};

/// Earlier positions are harder still, so the first pass goes no further than this from a proven one.
const REACH: usize = 2;

const SETTLING_TIME: u32 = 2_000;
const MEASURING_TIME: u32 = 500;

/// An estimate ends by itself. This only keeps a very slow device from waiting for it.
const ESTIMATING_TIME: u32 = 5_000;

/// On a board of up to this many moves, any position can be proven in minutes. On a larger one few more can.
const PROVABLE_MOVES: u8 = 40;
const PROVABLE_TIME: u32 = 300_000;
const DEEPENING_TIME: u32 = 20_000;

/// One share gets this fraction of a position's time. The first that a worker takes is the dearest, as it fills the table.
const SHARE_DIVISOR: u32 = 3;

/// A search of the position after `ply` moves, for at most `time` milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub task: Task,
    pub ply: usize,
    pub time: u32,
}

impl Proofs {
    fn last_ply(&self) -> usize {
        self.history().moves().len()
    }

    /// Whether the first pass is over: every move is proven briefly, or else estimated.
    pub fn has_settled(&self) -> bool {
        self.inquiry.is_first_pass_over
    }

    pub fn has_measured(&self) -> bool {
        self.has_settled() && self.inquiry.is_measuring_over
    }

    /// Whether longer searches may yet show where the match turned.
    pub fn is_deepening(&self, start: usize) -> bool {
        self.ply_to_deepen(start).is_some()
    }

    /// Positions tried in the first pass, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        let efforts = &self.inquiry.efforts;
        let is_tried =
            |&ply: &usize| self.result(ply).is_some() || efforts[ply].is_slow || efforts[ply].is_estimated;
        let tried = (0..efforts.len()).filter(is_tried).count();
        (if self.has_settled() { efforts.len() } else { tried.min(efforts.len() - 1) }, efforts.len())
    }

    /// The searches that can be made now, side by side, the most needed first. Moves before `start` are the author's.
    pub fn questions(&self, start: usize) -> Vec<Question> {
        let brief = self.ply_to_improve().into_iter().chain(self.ply_to_settle());
        let brief = brief.flat_map(|ply| self.shares(ply, SETTLING_TIME));
        // While the proofs are quick, an estimate would be overtaken by one at once.
        let is_quick = self.ply_to_settle().is_some_and(|ply| self.share_count(ply) == 1);
        let estimate = self.index_to_estimate().filter(|_| !is_quick).map(|ply| Question {
            task: Task::Estimate(self.history().moves()[ply]),
            ply,
            time: ESTIMATING_TIME,
        });
        // Nothing takes a worker from the search for the deciding move but what is soon over.
        let may_measure = self.has_settled() || self.last_turn(start).is_some();
        let measure = self.ply_to_measure().filter(|_| may_measure);
        let measure = measure.map(|ply| Question { task: Task::Measure, ply, time: MEASURING_TIME });
        let is_provable = self.history().game().move_count() <= PROVABLE_MOVES;
        let time = if is_provable { PROVABLE_TIME } else { DEEPENING_TIME };
        let long = self.ply_to_deepen(start).map_or_else(Vec::new, |ply| self.shares(ply, time));
        estimate.into_iter().chain(measure).chain(brief).chain(long).collect()
    }

    fn share_count(&self, ply: usize) -> u8 {
        self.history().at(ply).game().shares()
    }

    fn baseline(&self, ply: usize) -> Baseline {
        Some((*self.history().moves().get(ply)?, self.assess(ply).after?))
    }

    fn shares(&self, ply: usize, time: u32) -> Vec<Question> {
        let count = self.share_count(ply);
        let time = if count > 1 { time / SHARE_DIVISOR } else { time };
        let tasks = self.inquiry.efforts[ply].settling.tasks(self.baseline(ply), count);
        tasks.map(|task| Question { task, ply, time }).collect()
    }

    /// The book can prove the positions on both sides of a mistake, and leave its better move to be found.
    fn lacks_better_move(&self, ply: usize) -> bool {
        self.assess(ply).is_mistake() && self.assess(ply).better.is_none()
    }

    pub(super) fn awaits_better_move(&self, ply: usize) -> bool {
        self.lacks_better_move(ply) && !self.inquiry.efforts[ply].is_too_slow
    }

    fn ply_to_settle(&self) -> Option<usize> {
        let is_in_reach = |ply: usize| {
            (ply + 1..=ply + REACH).any(|later| later > self.last_ply() || self.result(later).is_some())
        };
        let is_due = |&ply: &usize| {
            self.result(ply).is_none() && !self.inquiry.efforts[ply].is_slow && is_in_reach(ply)
        };
        (0..=self.last_ply()).rfind(is_due).filter(|_| !self.has_settled())
    }

    fn ply_to_improve(&self) -> Option<usize> {
        (0..self.last_ply()).rfind(|&ply| self.lacks_better_move(ply) && !self.inquiry.efforts[ply].is_slow)
    }

    /// From the start, because an estimate also looks in the book.
    fn index_to_estimate(&self) -> Option<usize> {
        (0..self.last_ply())
            .find(|&index| self.result(index + 1).is_none() && !self.inquiry.efforts[index].is_estimated)
    }

    fn ply_to_measure(&self) -> Option<usize> {
        if self.inquiry.is_measuring_over || !self.history().rules().keeps_score {
            return None;
        }
        (0..=self.last_ply()).rfind(|&ply| self.lead(ply).is_none()).filter(|&ply| self.result(ply).is_some())
    }

    /// The last unproven position, until it is known where the match turned and what would have been better there.
    fn ply_to_deepen(&self, start: usize) -> Option<usize> {
        let ply = match self.last_turn(start) {
            Some(ply) => {
                Some(ply).filter(|&ply| self.lacks_better_move(ply) && self.inquiry.efforts[ply].is_slow)
            }
            None => (start..=self.last_ply()).rfind(|&ply| self.result(ply).is_none()),
        };
        ply.filter(|&ply| self.has_settled() && !self.inquiry.efforts[ply].is_too_slow)
    }

    /// Takes in the answer to one of [`Proofs::questions`].
    pub fn take(&mut self, task: Task, ply: usize, found: Finding) {
        let is_deep = self.has_settled() && self.ply_to_improve() != Some(ply);
        let effort = &mut self.inquiry.efforts[ply];
        match task {
            Task::Estimate(_) => {
                effort.is_estimated = true;
                self.learn_of_move(ply, found);
            }
            Task::Improve { .. } if found.outcome.is_none() => {
                (effort.is_slow, effort.is_too_slow) = (true, is_deep)
            }
            Task::Improve { played, known, share } => {
                if let Some(best) = effort.settling.take(played.map(|at| (at, known)), share, found) {
                    self.learn_best(ply, best);
                }
            }
            _ => {
                self.inquiry.is_measuring_over |= found.margin.is_none();
                self.learn_best(ply, found);
            }
        }
        self.end_finished_stages();
    }

    /// A stage never starts again, so that what a page shows at its end stays in place.
    pub(super) fn end_finished_stages(&mut self) {
        self.inquiry.is_first_pass_over |=
            self.ply_to_settle().or(self.ply_to_improve()).or(self.index_to_estimate()).is_none();
        self.inquiry.is_measuring_over |= self.has_settled() && self.ply_to_measure().is_none();
    }
}
