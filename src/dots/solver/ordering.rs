//! Move ordering: guesses which move will settle a question soonest. A bad guess costs time, never truth.
//!
//! A move's promise is a fixed bias plus its chance of success, which is learned during the search from three of
//! its traits: where it is on the board, where it is at this stage of play, and what it looks like from close by.
//! Far from the end, where a choice decides more work, the [`Guide`] and the history heuristic have a say as well.

use super::budget::{Meter, Work};
use super::graph::{Cut, Graph, Opening};
use super::junction::{EACH_SIDE, Side};
use super::networks::{Guide, UNIT, guide};
use super::pieces::Piece;
use bytemuck::cast_slice;
use std::ops::RangeInclusive;

/// With fewer turns left, asking the guide takes longer than it saves. With more than the empty 4×4 has, its numbers
/// could overflow.
pub const GUIDED_TURNS: RangeInclusive<u8> = 11..=24;

/// The work of asking it, for each junction.
const CONSULTING: Work = 12;

/// A chance of one.
const CERTAIN: i32 = 1 << 16;

/// The biases, in hundredths of a chance. They favour moves whose proofs are short. Above all, cutting between
/// junctions breaks the graph into small shapes that many lines of play share, and cutting at the ground does not.
const PER_BOX_GIVEN: i32 = -7;
const PIECE: i32 = -25;

/// The kinds of end that a link can have: the ground, a four-way junction, and a three-way junction by the boxes on its
/// other links (0, 1, more) and then by its links to the ground (0, 1, more).
const ENDS: usize = 11;
/// It is padded to a power of two, so that reading it needs no bounds check.
const BIAS_OF_END: [i32; 16] = [-40, 0, 10, 10, 10, 5, 5, 15, 18, 18, 25, 0, 0, 0, 0, 0];

/// Where the weights of each trait start.
const PLACES: usize = 0;
const STAGES: usize = PLACES + 2 * 256;
const PATTERNS: usize = STAGES + 16 * 256;
const WEIGHTS: usize = 1 << 13;

/// A move's place, stage and pattern, as indices into the weights.
#[derive(Clone, Copy)]
pub struct Traits([u16; 3]);

impl Traits {
    pub const NONE: Self = Self([0; 3]);

    fn place(self) -> usize {
        usize::from(self.0[0]) % STAGES
    }
}

pub struct MoveOrder {
    weights: [i32; WEIGHTS],
    /// The history heuristic: by player and place, the share of recent chances on which that move caused the cut-off.
    /// A player who keeps to the same few moves meets many transpositions, and those are proven only once.
    history: [i32; STAGES],
    /// Of the graph last surveyed: the kind of end on each side of each junction, in 16 bits, and what the traits of
    /// all its moves start from.
    ends: [u64; 64],
    first: [usize; 3],
    pub guide: Guide,
}

impl MoveOrder {
    pub fn new() -> Self {
        let guide = Guide::new(guide::WEIGHTS);
        Self { weights: [0; WEIGHTS], history: [0; STAGES], ends: [0; 64], first: [0; 3], guide }
    }

    /// Works out what the [`promise`](Self::promise)s of a graph's moves have in common.
    #[inline(always)]
    pub fn survey(&mut self, graph: &Graph) {
        for number in graph.junctions() {
            let junction = graph.junction(number);
            let three_way =
                3 * junction.boxes_beside() + u64::from(2 + junction.grounded().min(2)) * EACH_SIDE;
            self.ends[number] = if graph.is_four_way(number) { EACH_SIDE } else { three_way };
        }
        // One player wants an odd number of long chains and the other an even one, so a move that serves one player,
        // or one count of chains, is likely to fail the other.
        let (player, stage) = (usize::from(graph.turns() % 2), usize::from(graph.turns() % 16));
        let chains = graph.pieces().count(Piece::Chain) as usize % 2;
        self.first = [PLACES + 256 * player, STAGES + 256 * stage, PATTERNS + 2 * chains + player];
    }

    /// How early to try a move of the graph last surveyed, and the traits to [`learn`](Self::learn) by once it has been
    /// tried.
    #[inline(always)]
    pub fn promise(&self, graph: &Graph, cut: Cut) -> (i32, Traits) {
        let end = |side: Side| usize::from(cast_slice::<u64, u16>(&self.ends)[side.number()]) % 16;
        let (ends, bias) = match cut.opens {
            Opening::Piece(_) => (0, PIECE),
            Opening::Link(side) => {
                let (near, far) = (end(side), end(graph.link(side).to));
                (near.max(far) * ENDS + near.min(far), BIAS_OF_END[near] + BIAS_OF_END[far])
            }
        };
        let (given, [places, stages, patterns]) = (cut.offer.boxes.min(3), self.first);
        let pattern = 16 * ends + 4 * usize::from(given);
        let traits = Traits([
            (places + cut.place()) as u16,
            (stages + cut.place()) as u16,
            (patterns + pattern) as u16,
        ]);
        (self.chance(traits) + (bias + PER_BOX_GIVEN * i32::from(given)) * (CERTAIN / 100), traits)
    }

    /// Prepares the [`advice`](Self::advice) on the moves of a graph.
    pub fn consult(&mut self, graph: &Graph, target: i32, meter: &mut Meter) {
        meter.charge(CONSULTING * Work::from(graph.junction_count()));
        self.guide.read(graph, target);
    }

    /// What to add to the promise of a move: a fifth of a chance for each unit of its score, and half its history.
    pub fn advice(&mut self, graph: &Graph, cut: Cut, traits: Traits) -> i32 {
        self.guide.score(graph, cut) * (CERTAIN / UNIT) / 5 + self.history[traits.place()] / 2
    }

    /// Notes which of these moves succeeded.
    pub fn update_history(&mut self, winner: Traits, all: &mut dyn Iterator<Item = Traits>) {
        for traits in all {
            self.history[traits.place()] -= self.history[traits.place()] / 64;
        }
        self.history[winner.place()] += CERTAIN / 64;
    }

    #[inline(always)]
    fn chance(&self, traits: Traits) -> i32 {
        let weight = |at: u16| self.weights[usize::from(at) % WEIGHTS];
        let Traits([place, stage, pattern]) = traits;
        CERTAIN / 2 + weight(place) + weight(stage) + weight(pattern)
    }

    /// Moves the chance of these traits a little towards what happened.
    #[inline(always)]
    pub fn learn(&mut self, traits: Traits, succeeded: bool) {
        let surprise = i32::from(succeeded) * CERTAIN - self.chance(traits);
        let Traits([place, stage, pattern]) = traits;
        self.weights[usize::from(place) % WEIGHTS] += surprise / 64;
        self.weights[usize::from(stage) % WEIGHTS] += surprise / 32;
        self.weights[usize::from(pattern) % WEIGHTS] += surprise / 256;
    }
}
