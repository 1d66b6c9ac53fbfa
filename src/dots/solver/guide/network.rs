//! The shape of the network, written once for the solver's integers and the trainer's floats.
//!
//! Each junction has a vector, its *state*, and so has the graph as a whole. In each round of message passing,
//! every junction hears from the far ends of its links and from the whole. A move is then judged by the states at its two ends.

use super::features::{self, LINK_ROWS, MOVE_ROWS, QUESTION_ROWS};
use crate::dots::solver::graph::{Cut, Graph, Opening};
use crate::dots::solver::junction::Side;

/// The numbers in a vector, and in a row of weights. A matrix is as many rows in a run.
pub const WIDTH: usize = 16;
const ROUNDS: usize = 3;

/// The first row of each block of weights. The matrices come first, and those of the rounds have one for each.
const SPEAK: usize = 0;
const GATHER: usize = SPEAK + WIDTH * (ROUNDS + 1);
const LISTEN: usize = GATHER + WIDTH * (ROUNDS + 1);
const CONCLUDE: usize = LISTEN + WIDTH * ROUNDS;
const JUDGE: usize = CONCLUDE + WIDTH;
pub const MATRIX_ROWS: usize = JUDGE + WIDTH;
const QUESTION: usize = MATRIX_ROWS;
const DEGREE: usize = QUESTION + QUESTION_ROWS;
const LINK: usize = DEGREE + 2;
const MOVE: usize = LINK + LINK_ROWS * (ROUNDS + 1);
pub const ROWS: usize = MOVE + MOVE_ROWS;

/// The weights, and all that the network does with them.
pub trait Arithmetic {
    type Vector: Copy;

    fn row(&mut self, row: usize) -> Self::Vector;
    fn add(&mut self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Raises negative numbers to 0.
    fn rectify(&mut self, vector: Self::Vector) -> Self::Vector;
    /// Divides a vector that has no negative number by 8.
    fn shrink(&mut self, vector: Self::Vector) -> Self::Vector;
    /// Multiplies a vector that has no negative number by the matrix that starts at `first_row`.
    fn mix(&mut self, first_row: usize, vector: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn add_row(&mut self, vector: Self::Vector, row: usize) -> Self::Vector {
        let row = self.row(row);
        self.add(vector, row)
    }
}

/// What the network has made of a graph. The arrays are by box.
pub struct Reading<V> {
    zero: V,
    whole: V,
    states: [V; 64],
    /// What each junction tells its neighbours. The ground's stays zero.
    messages: [V; 64],
    /// The feature of each side's link.
    links: [u8; 256],
}

impl<V: Copy> Reading<V> {
    pub fn new(zero: V) -> Self {
        Self { zero, whole: zero, states: [zero; 64], messages: [zero; 64], links: [0; 256] }
    }

    pub fn read(&mut self, math: &mut impl Arithmetic<Vector = V>, graph: &Graph, target: i32) {
        self.whole = self.zero;
        for fact in features::of_question(graph, target) {
            self.whole = math.add_row(self.whole, QUESTION + fact);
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
            self.speak(math, graph, round);
            self.listen(math, graph, round);
        }
        self.speak(math, graph, ROUNDS);
        let whole = math.rectify(self.whole);
        self.whole = math.mix(CONCLUDE, whole);
    }

    /// The verdict on a move. Its first half speaks for the move and its second half against, so the score is the
    /// difference of their sums.
    pub fn verdict(&self, math: &mut impl Arithmetic<Vector = V>, graph: &Graph, cut: Cut) -> V {
        let mut evidence = math.add_row(self.whole, MOVE + features::of_move(graph, cut));
        if let Opening::Link(side) = cut.opens {
            let ends =
                math.add(self.messages[side.junction()], self.messages[graph.link(side).to.junction()]);
            evidence = math.add(evidence, ends);
        }
        let evidence = math.rectify(evidence);
        let verdict = math.mix(JUDGE, evidence);
        math.rectify(verdict)
    }

    /// Every junction makes its message, and adds to the state of the whole.
    fn speak(&mut self, math: &mut impl Arithmetic<Vector = V>, graph: &Graph, round: usize) {
        let mut total = self.zero;
        for junction in graph.junctions() {
            self.messages[junction] = math.mix(SPEAK + WIDTH * round, self.states[junction]);
            let share = math.shrink(self.states[junction]);
            total = math.add(total, share);
        }
        let gathered = math.mix(GATHER + WIDTH * round, total);
        self.whole = math.add(self.whole, gathered);
    }

    /// Every junction weighs each message against its own state and the link that it came by.
    fn listen(&mut self, math: &mut impl Arithmetic<Vector = V>, graph: &Graph, round: usize) {
        let link_row = |side: Side| LINK + LINK_ROWS * (round + 1) + usize::from(self.links[side.number()]);
        for junction in graph.junctions() {
            let known = math.add(self.states[junction], self.whole);
            let mut heard = self.zero;
            for side in graph.junction(junction).open_sides(junction) {
                let news = math.add_row(self.messages[graph.link(side).to.junction()], link_row(side));
                let news = math.add(news, known);
                let news = math.rectify(news);
                heard = math.add(heard, news);
            }
            let change = math.mix(LISTEN + WIDTH * round, heard);
            let state = math.add(self.states[junction], change);
            self.states[junction] = math.rectify(state);
        }
    }
}
