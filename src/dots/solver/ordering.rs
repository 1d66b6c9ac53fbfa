//! Move ordering: guesses which move will settle a question soonest. A bad guess costs time, never truth.
//!
//! A move's promise is a fixed bias plus its chance of success, which is learned during the search from three of
//! its traits: where it is on the board, where it is at this stage of play, and what it looks like from close by.
//! Far from the end, where a choice decides more work, the [`Guide`] and the history heuristic have a say as well.

use super::budget::{Meter, Work};
use super::graph::{Cut, Graph, Opening};
use super::junction::Side;
use super::networks::{Guide, UNIT, guide};
use super::pieces::Piece;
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
const BIAS_OF_END: [i32; ENDS] = [-40, 0, 10, 10, 10, 5, 5, 15, 18, 18, 25];

/// Where the weights of each trait start.
const PLACES: usize = 0;
const STAGES: usize = PLACES + 2 * 256;
const PATTERNS: usize = STAGES + 16 * 256;
const WEIGHTS: usize = 1 << 13;

/// A move's place, stage and pattern, as indices into the weights.
#[derive(Clone, Copy)]
pub struct Traits([u16; 3]);

impl Traits {
    fn place(self) -> usize {
        usize::from(self.0[0]) % STAGES
    }
}

pub struct MoveOrder {
    weights: [i32; WEIGHTS],
    /// The history heuristic: by player and place, the share of recent chances on which that move caused the cut-off.
    /// A player who keeps to the same few moves meets many transpositions, and those are proven only once.
    history: [i32; STAGES],
    pub guide: Guide,
}

/// The kind of one end of a link of `boxes`, and its bias.
#[inline(always)]
fn end(graph: &Graph, side: Side, boxes: u8) -> (usize, i32) {
    let junction = graph.junction(side.junction());
    let others = usize::from(junction.boxes().wrapping_sub(boxes).min(2));
    let three_way = 2 + 3 * others + junction.grounded().min(2) as usize;
    // Which of the three it is cannot be predicted, so this multiplies where it might branch.
    let (is_ground, is_four_way) = (side == Side::GROUND, graph.is_four_way(side.junction()));
    let kind = usize::from(is_four_way) + usize::from(!is_ground & !is_four_way) * three_way;
    (kind, BIAS_OF_END[kind])
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { weights: [0; WEIGHTS], history: [0; STAGES], guide: Guide::new(guide::WEIGHTS) }
    }

    /// How early to try a move, and the traits to [`learn`](Self::learn) by once it has been tried.
    #[inline(always)]
    pub fn promise(&self, graph: &Graph, cut: Cut) -> (i32, Traits) {
        let (ends, bias) = match cut.opens {
            Opening::Piece(_) => (0, PIECE),
            Opening::Link(side) => {
                let link = graph.link(side);
                let (near, far) = (end(graph, side, link.boxes), end(graph, link.to, link.boxes));
                (near.0.max(far.0) * ENDS + near.0.min(far.0), near.1 + far.1)
            }
        };
        // One player wants an odd number of long chains and the other an even one, so a move that serves one player,
        // or one count of chains, is likely to fail the other.
        let player = usize::from(graph.turns() % 2);
        let chains = graph.pieces().count(Piece::Chain) as usize % 2;
        let given = cut.offer.boxes.min(3);
        let pattern = ((ends * 4 + usize::from(given)) * 2 + chains) * 2 + player;
        let (place, stage) = (cut.place(), usize::from(graph.turns() % 16));
        let traits = Traits([
            (PLACES + 256 * player + place) as u16,
            (STAGES + 256 * stage + place) as u16,
            (PATTERNS + pattern) as u16,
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
    pub fn learn(&mut self, traits: Traits, succeeded: bool) {
        let surprise = i32::from(succeeded) * CERTAIN - self.chance(traits);
        let Traits([place, stage, pattern]) = traits;
        self.weights[usize::from(place) % WEIGHTS] += surprise / 64;
        self.weights[usize::from(stage) % WEIGHTS] += surprise / 32;
        self.weights[usize::from(pattern) % WEIGHTS] += surprise / 256;
    }
}
