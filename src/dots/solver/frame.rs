//! One open question of a search: does this graph reach this target?

use super::bounds::Bounds;
use super::budget::Meter;
use super::cache::{Probe, ValueCache};
use super::graph::Graph;
use super::ordering::{GUIDED_TURNS, MoveOrder};
use super::queue::{Branch, MOST_MOVES, MoveQueue};

/// A move that has been looked up.
#[derive(Clone, Copy)]
struct Attempt {
    /// Its index in the queue.
    branch: usize,
    /// The graph that it leaves.
    rest: Probe,
}

pub struct SearchFrame {
    pub graph: Graph,
    probe: Probe,
    target: i32,
    /// The most that any move ruled out so far can be worth.
    ceiling: i32,
    queue: MoveQueue,
    /// Those before `current` have failed, and those from there to `looked_up` are the batch.
    attempts: [Attempt; MOST_MOVES],
    current: usize,
    looked_up: usize,
    /// The branch that was last made in the next frame's graph.
    made: usize,
    nodes_before: u64,
}

impl SearchFrame {
    pub fn new() -> Self {
        Self {
            graph: Graph::EMPTY,
            probe: Probe::unseen(0),
            target: 0,
            ceiling: 0,
            queue: MoveQueue::new(),
            attempts: [Attempt { branch: 0, rest: Probe::unseen(0) }; MOST_MOVES],
            current: 0,
            looked_up: 0,
            made: 0,
            nodes_before: 0,
        }
    }

    /// Asks a new question about `self.graph`, which `probe` stands for.
    pub fn open(
        &mut self,
        probe: Probe,
        target: i32,
        cache: &ValueCache,
        order: &mut MoveOrder,
        meter: &mut Meter,
    ) {
        (self.probe, self.target) = (probe, target);
        (self.current, self.looked_up, self.nodes_before) = (0, 0, cache.nodes);
        self.ceiling = probe.value.lower.max(self.queue.fill(&self.graph, target, order));
        if self.is_guided() {
            self.queue.consult(&self.graph, target, order, meter);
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
            if self.current == self.looked_up {
                if !self.look_up_batch(rest, cache, order, meter) {
                    self.probe.value.upper = self.ceiling;
                    break;
                }
            } else if self.weigh(self.current, order) {
                self.current += 1;
                // The search of that move may have passed through the graph of the next.
                if self.current < self.looked_up {
                    cache.refresh(&mut self.attempts[self.current % MOST_MOVES].rest);
                }
            } else {
                let Attempt { branch, rest: probe } = self.attempts[self.current % MOST_MOVES];
                if self.made != branch {
                    self.make(branch, rest);
                }
                return Some((
                    probe,
                    self.queue.branch(branch).cut.offer.question(probe.value, 1 - self.target),
                ));
            }
        }
        None
    }

    /// Takes the answer to the search that [`advance`](Self::advance) asked for.
    pub fn receive(&mut self, value: Bounds) {
        self.attempts[self.current % MOST_MOVES].rest.value = value;
    }

    /// Stores the answer, and returns it.
    pub fn close(&self, cache: &mut ValueCache) -> Bounds {
        cache.store(self.probe, self.nodes_before);
        self.probe.value
    }

    #[inline(always)]
    fn make(&mut self, branch: usize, rest: &mut Graph) {
        rest.copy_from(&self.graph);
        rest.apply(self.queue.branch(branch).cut);
        self.made = branch;
    }

    /// Enhanced transposition cut-offs: looks up the most promising moves that are left, before any is searched. One
    /// that is known to reach the target saves a whole search. That pays for more hashing the more moves have failed.
    ///
    /// Returns whether any move was left.
    fn look_up_batch(
        &mut self,
        rest: &mut Graph,
        cache: &mut ValueCache,
        order: &mut MoveOrder,
        meter: &mut Meter,
    ) -> bool {
        let start = self.current;
        while self.looked_up < start + start.max(1)
            && let Some(branch) = self.queue.take(&self.graph)
        {
            self.make(branch, rest);
            self.attempts[self.looked_up % MOST_MOVES] = Attempt { branch, rest: cache.name(rest, meter) };
            self.looked_up += 1;
        }
        // Reading the table mostly waits for memory, and in a loop of their own the waits overlap.
        self.attempts[start..self.looked_up].iter_mut().for_each(|attempt| cache.refresh(&mut attempt.rest));
        for index in start..self.looked_up {
            if self.probe.value.lower < self.target && self.weigh(index, order) {
                self.attempts.swap(index, self.current);
                self.current += 1;
            }
        }
        self.looked_up > start
    }

    /// Takes in what is known of a move. Returns whether that is enough to tell if it reaches the target.
    #[inline(always)]
    fn weigh(&mut self, index: usize, order: &mut MoveOrder) -> bool {
        let Attempt { branch, rest } = self.attempts[index % MOST_MOVES];
        let Branch { cut, traits } = self.queue.branch(branch);
        let worth = -cut.offer.worth(rest.value);
        let Some(reaches) = worth.reaches(self.target) else { return false };
        self.probe.value.lower = self.probe.value.lower.max(worth.lower);
        self.ceiling = self.ceiling.max(worth.upper);
        // Where every move fails, their order made no difference, so there is nothing to learn.
        if reaches {
            order.learn(traits, true);
            for failed in &self.attempts[..self.current] {
                order.learn(self.queue.branch(failed.branch).traits, false);
            }
            if self.is_guided() {
                order.update_history(traits, &mut self.queue.traits());
            }
        }
        true
    }
}
