//! The moves of one open question, handed out best first.
//!
//! Most questions are settled by their first move or two, so the rest are never sorted.

use super::budget::Meter;
use super::dominance::is_dominated;
use super::graph::{Cut, Graph, Opening};
use super::offer::Offer;
use super::ordering::{MoveOrder, Traits};
use super::pieces::Piece;

/// More than any graph has. An index is taken modulo this, which is cheaper than a bounds check.
pub const MOST_MOVES: usize = 128;
const INDEX_BITS: u32 = MOST_MOVES.ilog2();

#[derive(Clone, Copy)]
pub struct Branch {
    pub cut: Cut,
    pub traits: Traits,
}

pub struct MoveQueue {
    branches: [Branch; MOST_MOVES],
    /// For each of `count` moves, its promise, with its index in the low bits. The first `taken` have been handed out.
    entries: [i32; MOST_MOVES],
    count: usize,
    taken: usize,
}

impl MoveQueue {
    pub fn new() -> Self {
        let cut = Cut { opens: Opening::Piece(Piece::Short), offer: Offer::chain(0) };
        let branches = [Branch { cut, traits: Traits::NONE }; MOST_MOVES];
        Self { branches, entries: [0; MOST_MOVES], count: 0, taken: 0 }
    }

    /// Lists the moves of a graph that might reach `target`. Returns the most that any other can be worth.
    #[inline(always)]
    pub fn fill(&mut self, graph: &Graph, target: i32, order: &mut MoveOrder) -> i32 {
        let (mut count, mut ceiling) = (0, -graph.boxes());
        order.survey(graph);
        graph.each_cut(
            #[inline(always)]
            |cut| {
                // Whether a move is kept cannot be predicted, so each is written, and the next may overwrite it.
                let (promise, traits) = order.promise(graph, cut);
                self.branches[count % MOST_MOVES] = Branch { cut, traits };
                self.entries[count % MOST_MOVES] = promise << INDEX_BITS | count as i32;
                let at_best = cut.offer.at_best(graph.boxes());
                ceiling = ceiling.max(if at_best < target { at_best } else { ceiling });
                count += usize::from(at_best >= target);
            },
        );
        (self.count, self.taken) = (count, 0);
        ceiling
    }

    /// Gives the guide a say in the order. This must come straight after [`fill`](Self::fill).
    pub fn consult(&mut self, graph: &Graph, target: i32, order: &mut MoveOrder, meter: &mut Meter) {
        if self.count > 1 {
            order.consult(graph, target, meter);
            for (branch, entry) in self.branches.iter().zip(&mut self.entries[..self.count]) {
                *entry += order.advice(graph, branch.cut, branch.traits) << INDEX_BITS;
            }
        }
    }

    /// The index of the most promising move that is left. Those that another move dominates are dropped.
    #[inline(always)]
    pub fn take(&mut self, graph: &Graph) -> Option<usize> {
        while let Some(left @ [_, ..]) = self.entries.get_mut(self.taken..self.count) {
            // Packing the place under the promise finds the best without a branch that could be mispredicted.
            let ranks = left.iter().zip(0..).map(|(entry, place)| entry >> INDEX_BITS << INDEX_BITS | place);
            left.swap(0, ranks.fold(i32::MIN, i32::max) as usize % MOST_MOVES);
            let index = left[0] as usize % MOST_MOVES;
            if !is_dominated(graph, self.branches[index].cut) {
                self.taken += 1;
                return Some(index);
            }
            left[0] = left[left.len() - 1];
            self.count -= 1;
        }
        None
    }

    #[inline(always)]
    pub fn branch(&self, index: usize) -> Branch {
        self.branches[index % MOST_MOVES]
    }

    /// The traits of every move, taken or not.
    pub fn traits(&self) -> impl Iterator<Item = Traits> {
        self.entries[..self.count].iter().map(|&entry| self.branch(entry as usize).traits)
    }
}
