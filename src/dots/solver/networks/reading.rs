//! The body that both networks share, written once for the solver's integers and for the floats that test them.
//!
//! Each junction has a vector, its *state*, and so has the graph as a whole. In each round of message passing, every
//! junction hears from the far ends of its links and from the whole. Each network then has a head of its own.

use super::features::{self, LINK_ROWS};
use crate::solver::graph::Graph;
use crate::solver::junction::Side;

pub const ROUNDS: usize = 3;

/// A network's weights start with so many square matrices. These are their numbers, and each round has its own.
pub const MATRICES: usize = HEAD[2] + 1;
pub const SPEAK: usize = 0;
pub const GATHER: usize = SPEAK + ROUNDS;
pub const LISTEN: usize = GATHER + ROUNDS + 1;
pub const HEAD: [usize; 3] = [LISTEN + ROUNDS, LISTEN + ROUNDS + 1, LISTEN + ROUNDS + 2];

/// Single rows follow them. These are the first of each block.
pub const DEGREE: usize = 0;
pub const LINK: usize = DEGREE + 2;
/// From here on, the rows differ between the networks.
pub const FACTS: usize = LINK + LINK_ROWS * (ROUNDS + 1);

/// The weights, and all that the network does with them.
pub trait Arithmetic {
    type Vector: Copy;

    fn row(&self, row: usize) -> Self::Vector;
    fn add(&self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Raises negative numbers to 0.
    fn rectify(&self, vector: Self::Vector) -> Self::Vector;
    /// Divides a vector that has no negative number by 8.
    fn shrink(&self, vector: Self::Vector) -> Self::Vector;
    /// Multiplies a vector that has no negative number by a matrix.
    fn mix(&self, matrix: usize, vector: &Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn add_row(&self, vector: Self::Vector, row: usize) -> Self::Vector {
        self.add(vector, self.row(row))
    }
}

/// What the network has made of a graph. The arrays are by box.
pub struct Reading<V> {
    zero: V,
    pub whole: V,
    states: [V; 64],
    /// What each junction tells its neighbours. The ground's stays zero.
    pub messages: [V; 64],
    /// The feature of each side's link.
    links: [u8; 256],
}

impl<V: Copy> Reading<V> {
    pub fn new(zero: V) -> Self {
        Self { zero, whole: zero, states: [zero; 64], messages: [zero; 64], links: [0; 256] }
    }

    /// Runs the rounds. The state of the whole starts as the sum of the rows of `facts`.
    pub fn read(&mut self, math: &impl Arithmetic<Vector = V>, graph: &Graph, facts: &[usize]) {
        self.whole = self.zero;
        for fact in facts {
            self.whole = math.add_row(self.whole, FACTS + fact);
        }
        for junction in graph.junctions() {
            let mut state = math.row(DEGREE + usize::from(graph.is_four_way(junction)));
            for side in graph.junction(junction).open_sides(junction) {
                let feature = features::of_link(graph, side);
                self.links[side.number()] = feature as u8;
                state = math.add_row(state, LINK + feature);
            }
            self.states[junction] = math.rectify(state);
        }
        for round in 0..ROUNDS {
            self.gather(math, graph, round);
            self.speak(math, graph, SPEAK + round);
            self.listen(math, graph, round);
        }
        self.gather(math, graph, ROUNDS);
    }

    /// Every junction makes its message, with this matrix.
    pub fn speak(&mut self, math: &impl Arithmetic<Vector = V>, graph: &Graph, matrix: usize) {
        for junction in graph.junctions() {
            self.messages[junction] = math.mix(matrix, &self.states[junction]);
        }
    }

    /// Every junction adds to the state of the whole.
    fn gather(&mut self, math: &impl Arithmetic<Vector = V>, graph: &Graph, round: usize) {
        let mut total = self.zero;
        for junction in graph.junctions() {
            total = math.add(total, math.shrink(self.states[junction]));
        }
        let gathered = math.mix(GATHER + round, &total);
        self.whole = math.add(self.whole, gathered);
    }

    /// Every junction weighs each message against its own state and the link that it came by.
    fn listen(&mut self, math: &impl Arithmetic<Vector = V>, graph: &Graph, round: usize) {
        let link_row = |side: Side| LINK + LINK_ROWS * (round + 1) + usize::from(self.links[side.number()]);
        for junction in graph.junctions() {
            let known = math.add(self.states[junction], self.whole);
            let mut heard = self.zero;
            for side in graph.junction(junction).open_sides(junction) {
                let news = math.add_row(self.messages[graph.link(side).to.junction()], link_row(side));
                heard = math.add(heard, math.rectify(math.add(news, known)));
            }
            let change = math.mix(LISTEN + round, &heard);
            self.states[junction] = math.rectify(math.add(self.states[junction], change));
        }
    }
}
