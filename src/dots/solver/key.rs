//! Names a graph by its shape, so that one table entry serves every position with that shape.
//!
//! This is colour refinement (Weisfeiler-Leman). Each junction gets a colour, which is refined by the colours and
//! lengths of its links until no two junctions share one. The colours then describe the graph completely, and their sum
//! is the key. That covers rotations, reflections, the two lines of a corner, and chains that merely bend differently.

use super::graph::Graph;
use super::hash::scramble;
use super::junction::{Link, Members, Side};

/// A colour for each box, and for the ground and drawn sides, which keep theirs.
type Colours = [u64; 64];

pub struct Keys {
    /// An unrelated odd number for each length of link.
    factors: [u64; 256],
    blank: Colours,
    colours: Colours,
    spare: Colours,
}

impl Keys {
    pub fn new() -> Self {
        let mut rng = crate::game::rng::Rng::new(0, 0);
        let mut blank = [rng.next_u64(); 64];
        blank[Side::GROUND.junction()] = rng.next_u64();
        blank[Side::NOWHERE.junction()] = 0;
        Self { factors: std::array::from_fn(|_| rng.next_u64() | 1), blank, colours: blank, spare: blank }
    }

    pub fn of(&mut self, graph: &Graph) -> u64 {
        let (mut colours, mut spare) = (&mut self.colours, &mut self.spare);
        refine(graph, &self.factors, &self.blank, colours);
        // One round seldom tells many junctions apart, so looking for twins yet would be wasted.
        if graph.junction_count() > 5 {
            refine(graph, &self.factors, colours, spare);
            (colours, spare) = (spare, colours);
        }
        let mut alike_before = u32::MAX;
        loop {
            let (alike, twin) = twins(graph, colours);
            // Junctions that refining cannot tell apart are nearly always mirror images, so it does not matter which is
            // singled out. Where it does, equal graphs get different keys, which costs time but is never wrong.
            if alike >= alike_before {
                colours[twin] ^= 1;
            }
            let sum = refine(graph, &self.factors, colours, spare);
            if alike == 0 {
                return scramble(sum.wrapping_add(graph.pieces().key()));
            }
            (colours, spare, alike_before) = (spare, colours, alike);
        }
    }
}

/// Gives each junction a colour made of its own and its neighbours'. Returns the sum of the new colours.
#[inline(always)]
fn refine(graph: &Graph, factors: &[u64; 256], old: &Colours, new: &mut Colours) -> u64 {
    let mut sum = 0_u64;
    for junction in graph.junctions() {
        let links = graph.junction(junction);
        let term = |index| {
            let Link { to, boxes } = links.link(index);
            old[to.junction()].wrapping_mul(factors[usize::from(boxes)])
        };
        let around = term(0).wrapping_add(term(1)).wrapping_add(term(2)).wrapping_add(term(3));
        new[junction] = scramble(old[junction].wrapping_add(around));
        sum = sum.wrapping_add(new[junction]);
    }
    sum
}

/// How many junctions repeat the colour of an earlier one, and one with the greatest such colour: a choice that does
/// not depend on how the boxes are numbered.
fn twins(graph: &Graph, colours: &Colours) -> (u32, usize) {
    // Most junctions are cleared by six bits of their colour.
    let (mut seen, mut suspects) = (0_u64, 0_u64);
    for junction in graph.junctions() {
        let mark = colours[junction] >> 58;
        suspects |= (seen >> mark & 1) << junction;
        seen |= 1 << mark;
    }
    let (mut alike, mut twin) = (0, Side::NOWHERE.junction());
    for suspect in Members(suspects) {
        let mut earlier = Members(graph.junctions().0 & ((1 << suspect) - 1));
        if earlier.any(|other| colours[other] == colours[suspect]) {
            alike += 1;
            twin = if colours[suspect] >= colours[twin] { suspect } else { twin };
        }
    }
    (alike, twin)
}
