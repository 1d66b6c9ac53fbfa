//! Expert's play wherever a proof is out of reach: ranks the candidates by a tree search.

use super::tree::Tree;
use super::vertex::{CERTAIN, Origin, VertexId};
use crate::solver::{Candidate, Prover, Root, Work};

/// So many candidates survive the first round, at most.
const MOST_RIVALS: usize = 8;

/// The guide knows a little that the search does not, so each place further down its order costs a little chance.
const PER_PLACE: i32 = CERTAIN / 512;

/// A candidate in the running.
#[derive(Clone, Copy)]
struct Entrant {
    index: u8,
    choices: [VertexId; 2],
    chance: i32,
}

impl Entrant {
    /// A sure result is above or below every estimate.
    fn merit(self) -> i32 {
        match self.chance {
            0 => -CERTAIN,
            CERTAIN => CERTAIN,
            chance => chance - PER_PLACE * i32::from(self.index),
        }
    }
}

struct Contest<'a> {
    candidates: &'a [Candidate],
    tree: Tree<'a>,
    /// The best first.
    entrants: Vec<Entrant>,
    /// The final margin that the chances are about.
    target: i32,
}

/// Puts the candidates in order, best first, for about `work`.
///
/// This is successive halving: the work goes in equal parts to rounds that each drop the worse half, so the closest
/// rivals get the most of it.
pub async fn rank(root: &mut Root, can_draw: bool, work: Work, prover: &mut Prover) {
    let end = prover.meter.done() + work;
    let candidates = &root.candidates;
    let tree = Tree::new(candidates.iter().map(|candidate| &candidate.after.graph).collect());
    let entrants =
        (0..candidates.len() as u8).map(|index| Entrant { index, choices: [0; 2], chance: 0 }).collect();
    let mut contest = Contest { candidates, tree, entrants, target: 1 };
    let mut rivals = candidates.len();

    // Where every move looks sure to win, a higher target tells them apart.
    while contest.aim(rivals, prover) > CERTAIN * 15 / 16 {
        contest.target += 2;
        prover.meter.pause().await;
    }
    contest.target = 1.max(contest.target - 2);
    contest.aim(rivals, prover);
    while rivals > 1 {
        // And where a target looks out of reach, a lower one does. A draw is worth giving up a fair chance of a win.
        // A narrower loss is worth almost none, since before a search the network is often too sure of a loss.
        while contest.entrants[0].chance < CERTAIN / if can_draw && contest.target == 1 { 4 } else { 1024 } {
            contest.target -= 2;
            prover.meter.pause().await;
            contest.aim(rivals, prover);
        }
        let rounds = Work::from(rivals.min(2 * MOST_RIVALS).next_power_of_two().ilog2());
        let end_of_round = prover.meter.done() + end.saturating_sub(prover.meter.done()) / rounds;
        while prover.meter.done() < end_of_round && contest.weigh(rivals) % CERTAIN != 0 {
            for entrant in &contest.entrants[..rivals] {
                contest.tree.simulate(entrant.choices, prover);
                prover.meter.pause().await;
            }
        }
        contest.weigh(rivals);
        rivals = rivals.div_ceil(2).min(MOST_RIVALS);
    }
    let mut ranked = Vec::new();
    for entrant in &contest.entrants {
        ranked.push(candidates[usize::from(entrant.index)].clone());
    }
    root.candidates = ranked;
}

impl Contest<'_> {
    /// Points the first entrants at the target. Returns the best of their chances.
    fn aim(&mut self, rivals: usize, prover: &mut Prover) -> i32 {
        for entrant in &mut self.entrants[..rivals] {
            let (offer, target) = self.candidates[usize::from(entrant.index)].after.for_taker(self.target);
            entrant.choices = self.tree.choices(Origin::Start(entrant.index), offer, target, prover);
        }
        self.weigh(rivals)
    }

    /// Sorts the first entrants by merit, and returns the chance of the best.
    fn weigh(&mut self, rivals: usize) -> i32 {
        for entrant in &mut self.entrants[..rivals] {
            let for_taker = self.tree.chance(entrant.choices);
            let keeps_turn = self.candidates[usize::from(entrant.index)].after.keeps_turn();
            entrant.chance = if keeps_turn { for_taker } else { CERTAIN - for_taker };
        }
        // The sort is stable, which seeded moves depend on.
        self.entrants[..rivals].sort_by_key(|entrant| std::cmp::Reverse(entrant.merit()));
        self.entrants[0].chance
    }
}
