//! One open question of a search: does this graph reach this target?

use super::bounds::Bounds;
use super::budget::Meter;
use super::cache::{Probe, ValueCache};
use super::dominance::is_dominated;
use super::graph::{Cut, Graph};
use super::ordering::{GUIDED_TURNS, MoveOrder, Traits};

#[derive(Clone, Copy)]
struct Branch {
    cut: Cut,
    promise: i32,
    traits: Traits,
    /// The graph that the move leaves.
    rest: Probe,
}

pub struct SearchFrame {
    pub graph: Graph,
    probe: Probe,
    target: i32,
    /// The most that any move ruled out so far can be worth.
    ceiling: i32,
    /// Those before `current` have failed, and those from there to `looked_up` are the batch.
    branches: Vec<Branch>,
    current: usize,
    looked_up: usize,
    nodes_before: u64,
}

impl SearchFrame {
    pub const EMPTY: Self = Self {
        graph: Graph::EMPTY,
        probe: Probe::unseen(0),
        target: 0,
        ceiling: 0,
        branches: Vec::new(),
        current: 0,
        looked_up: 0,
        nodes_before: 0,
    };

    /// Asks a new question about `self.graph`, which `probe` stands for.
    pub fn open(
        &mut self,
        probe: Probe,
        target: i32,
        cache: &ValueCache,
        order: &mut MoveOrder,
        meter: &mut Meter,
    ) {
        (self.probe, self.target, self.ceiling) = (probe, target, probe.value.lower);
        (self.current, self.looked_up, self.nodes_before) = (0, 0, cache.nodes);
        self.branches.clear();
        self.graph.each_cut(
            #[inline(always)]
            |cut| {
                let rest = Probe::unseen(self.graph.boxes() - i32::from(cut.offer.boxes));
                let worth = -cut.offer.worth(rest.value);
                self.probe.value.lower = self.probe.value.lower.max(worth.lower);
                if worth.upper < target {
                    self.ceiling = self.ceiling.max(worth.upper);
                } else {
                    let (promise, traits) = order.promise(&self.graph, cut);
                    self.branches.push(Branch { cut, promise, traits, rest });
                }
            },
        );
        if self.is_guided() && self.branches.len() > 1 && self.probe.value.lower < target {
            order.consult(&self.graph, target, meter);
            for branch in &mut self.branches {
                branch.promise += order.advice(&self.graph, branch.cut, branch.traits);
            }
        }
    }

    fn is_guided(&self) -> bool {
        GUIDED_TURNS.contains(&self.graph.turns())
    }

    /// Goes as far as it can without a deeper search. If it needs one, it makes that graph in `rest`, and returns its
    /// probe and target. Otherwise the question is answered.
    pub fn advance(
        &mut self,
        rest: &mut Graph,
        cache: &mut ValueCache,
        order: &mut MoveOrder,
        meter: &mut Meter,
    ) -> Option<(Probe, i32)> {
        while self.probe.value.lower < self.target {
            if self.current == self.branches.len() {
                self.probe.value.upper = self.ceiling;
                break;
            }
            if self.current == self.looked_up {
                self.look_up_batch(rest, cache, order, meter);
                continue;
            }
            // The search of an earlier move may have passed through the same graph.
            cache.refresh(&mut self.branches[self.current].rest);
            if self.weigh(self.current, order) {
                self.current += 1;
                continue;
            }
            let Branch { cut, rest: probe, .. } = self.branches[self.current];
            rest.copy_from(&self.graph);
            rest.apply(cut);
            return Some((probe, cut.offer.question(probe.value, 1 - self.target)));
        }
        None
    }

    /// Takes the answer to the search that [`advance`](Self::advance) asked for.
    pub fn receive(&mut self, value: Bounds) {
        self.branches[self.current].rest.value = value;
    }

    /// Stores the answer, and returns it.
    pub fn close(&self, cache: &mut ValueCache) -> Bounds {
        cache.store(self.probe, self.nodes_before);
        self.probe.value
    }

    /// Enhanced transposition cut-offs: looks up the most promising moves that are left, before any is searched. One
    /// that is known to reach the target saves a whole search. That pays for more hashing the more moves have failed.
    fn look_up_batch(
        &mut self,
        rest: &mut Graph,
        cache: &mut ValueCache,
        order: &mut MoveOrder,
        meter: &mut Meter,
    ) {
        let start = self.current;
        while self.looked_up < self.branches.len().min(start + start.max(1)) {
            let index = self.looked_up;
            // Packing the index under the promise finds the best without a branch that could be mispredicted.
            let ranks =
                self.branches[index..].iter().zip(0..).map(|(branch, offset)| branch.promise << 7 | offset);
            let best = index + ranks.fold(i32::MIN, i32::max) as usize % 128;
            self.branches.swap(index, best);
            if is_dominated(&self.graph, self.branches[index].cut) {
                self.branches.swap_remove(index);
                continue;
            }
            rest.copy_from(&self.graph);
            rest.apply(self.branches[index].cut);
            self.branches[index].rest = cache.name(rest, meter);
            self.looked_up += 1;
        }
        // Reading the table mostly waits for memory, and in a loop of their own the waits overlap.
        self.branches[start..self.looked_up].iter_mut().for_each(|branch| cache.refresh(&mut branch.rest));
        for index in start..self.looked_up {
            if self.probe.value.lower < self.target && self.weigh(index, order) {
                self.branches.swap(index, self.current);
                self.current += 1;
            }
        }
    }

    /// Takes in what is known of a move. Returns whether that is enough to tell if it reaches the target.
    #[inline(always)]
    fn weigh(&mut self, index: usize, order: &mut MoveOrder) -> bool {
        let Branch { cut, rest, traits, .. } = self.branches[index];
        let worth = -cut.offer.worth(rest.value);
        let Some(reaches) = worth.reaches(self.target) else { return false };
        self.probe.value.lower = self.probe.value.lower.max(worth.lower);
        self.ceiling = self.ceiling.max(worth.upper);
        // Where every move fails, their order made no difference, so there is nothing to learn.
        if reaches {
            order.learn(traits, true);
            self.branches[..self.current].iter().for_each(|failed| order.learn(failed.traits, false));
            if self.is_guided() {
                order.update_history(traits, &mut self.branches.iter().map(|branch| branch.traits));
            }
        }
        true
    }
}
