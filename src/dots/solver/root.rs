//! The lines of one position, and what is proven about them.

use super::after_move::AfterMove;
use super::bounds::Bounds;
use super::budget::{Spent, Work};
use super::findings::Findings;
use super::graph::Graph;
use super::networks::UNIT;
use super::ordering::GUIDED_TURNS;
use super::prover::Prover;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::game::search::Finding;
use crate::grid::{Lines, bit, each};
use crate::rules::Position;

/// The most that chance adds to a score.
const BLUR: usize = UNIT as usize;

/// Lines that all lead to the same thing.
#[derive(Clone)]
pub struct Candidate {
    pub lines: Lines,
    /// The one of them to play.
    pub line: Move,
    pub after: AfterMove,
}

impl Candidate {
    pub fn margin(&self) -> Bounds {
        self.after.margin()
    }
}

pub struct Root {
    /// The most promising come first. There is at least one.
    pub candidates: Vec<Candidate>,
}

impl Root {
    /// Groups some undrawn lines, at least one, into candidates. Chance orders those that look equally good.
    pub async fn new(position: &Position, lines: Lines, prover: &mut Prover, rng: &mut Rng) -> Self {
        let mut lines: Vec<Move> = each(lines).collect();
        rng.shuffle(&mut lines);
        let mut candidates: Vec<Candidate> = Vec::new();
        for line in lines {
            prover.meter.pause().await;
            let after = AfterMove::new(position, line, prover);
            if let Some(like) = candidates.iter_mut().find(|other| other.after.is_like(&after)) {
                like.lines |= bit(line);
            } else {
                let rank = after.rank();
                let place = candidates.iter().filter(|other| other.after.rank() <= rank).count();
                candidates.insert(place, Candidate { lines: bit(line), line, after });
            }
        }
        let mut root = Self { candidates };
        root.follow_guide(position, prover, rng);
        root
    }

    /// Puts the candidates in the guide's order, blurred a little so that play varies with the seed.
    fn follow_guide(&mut self, position: &Position, prover: &mut Prover, rng: &mut Rng) {
        if position.capture().is_some() {
            return;
        }
        let graph = Graph::new(position.grid(), position.undrawn());
        if !GUIDED_TURNS.contains(&graph.turns()) {
            return;
        }
        prover.order.consult(&graph, -position.lead(), &mut prover.meter);
        // The scores of the candidates that have been moved to the front.
        let mut scores: Vec<i32> = Vec::new();
        for cut in graph.cuts() {
            let mut rest = graph.clone();
            rest.apply(cut);
            let key = prover.look_up(&rest).key;
            let mut unscored = scores.len()..self.candidates.len();
            if let Some(index) = unscored.find(|&index| self.candidates[index].after.leaves(cut.offer, key)) {
                let score = prover.order.guide.score(&graph, cut) + rng.below(BLUR) as i32;
                let place = scores.iter().filter(|&&other| other >= score).count();
                scores.insert(place, score);
                let candidate = self.candidates.remove(index);
                self.candidates.insert(place, candidate);
            }
        }
    }

    /// What is proven of the margin with the best of the candidates.
    pub fn margin(&self) -> Bounds {
        self.candidates.iter().map(Candidate::margin).fold(self.candidates[0].margin(), Bounds::or_better)
    }

    /// A guess at the work of proving the outcome, usually within a factor of two.
    pub fn likely_work(&self) -> Work {
        let plainest = self.candidates.iter().map(|candidate| &candidate.after).min_by_key(|one| one.rank());
        128 << plainest.map_or(0, |after| after.graph.difficulty() / 3).min(40)
    }

    /// The best line so far, with the outcome and the margin if they are proven both for it and for the position.
    pub fn finding(&self) -> Finding {
        let known = self.margin();
        // A line that is proven to reach the position's margin is best. Short of that, one that is sure of a draw or a
        // win beats the first that still might be, which beats the least certain loss.
        let rank = |candidate: &Candidate| {
            let Bounds { lower, upper } = candidate.margin();
            (Some(lower) == known.margin(), lower.max(-1), upper.min(0))
        };
        let better = |best, other| if rank(other) > rank(best) { other } else { best };
        let at = self.candidates.iter().fold(&self.candidates[0], better).line;
        known.finding(at)
    }

    /// Proves the outcome, unless the budget runs out first. Reports as it goes.
    pub async fn settle(&mut self, prover: &mut Prover, findings: &Findings) -> Result<(), Spent> {
        while self.margin().outcome().is_none() {
            self.narrow(prover, findings).await?;
        }
        Ok(())
    }

    /// Works towards the best margin until the budget is spent.
    pub async fn widen(&mut self, prover: &mut Prover, findings: &Findings) {
        while self.margin().margin().is_none() && self.narrow(prover, findings).await.is_ok() {}
    }

    /// Proves one more thing about an unproven margin: first the outcome, then how wide it is.
    pub async fn narrow(&mut self, prover: &mut Prover, findings: &Findings) -> Result<(), Spent> {
        self.test(self.margin().next_target(), prover, findings).await
    }

    /// Proves whether any candidate reaches `target`. Reports as it goes.
    pub async fn test(&mut self, target: i32, prover: &mut Prover, findings: &Findings) -> Result<(), Spent> {
        for candidate in &mut self.candidates {
            candidate.after.refresh(prover);
        }
        while self.margin().reaches(target).is_none() {
            self.test_one(target, prover).await?;
            findings.set(self.finding());
        }
        findings.set(self.finding());
        Ok(())
    }

    /// Proves whether one more candidate reaches `target`: the most promising of those for which that is unknown.
    pub async fn test_one(&mut self, target: i32, prover: &mut Prover) -> Result<(), Spent> {
        let is_open = |candidate: &&mut Candidate| candidate.margin().reaches(target).is_none();
        if let Some(candidate) = self.candidates.iter_mut().find(is_open) {
            candidate.after.reaches(target, prover).await?;
        }
        Ok(())
    }
}
