//! Names a graph by its shape, so that one table entry serves every position with that shape.
//!
//! Each junction gets a colour, which is refined by the colours and lengths of its links until no two junctions share
//! one. The colours then describe the graph completely, and their sum is the key. That covers rotations, reflections,
//! the two lines of a corner, and chains that merely bend differently.

use super::graph::{Graph, Side};

/// A colour for each box, and for the ground and drawn sides, which keep theirs.
type Colours = [u64; 64];

pub const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 29
}

pub struct Keys {
    /// An unrelated odd number for each length of link.
    factors: [u64; 256],
    blank: Colours,
    colours: Colours,
    spare: Colours,
}

impl Keys {
    pub fn new() -> Self {
        let mut rng = crate::rng::Rng::new(0, 0);
        let mut blank = [rng.next_u64(); 64];
        blank[Side::GROUND.junction()] = rng.next_u64();
        blank[Side::NOWHERE.junction()] = 0;
        Self { factors: std::array::from_fn(|_| rng.next_u64() | 1), blank, colours: blank, spare: blank }
    }

    pub fn of(&mut self, graph: &Graph) -> u64 {
        let (mut colours, mut spare) = (&mut self.colours, &mut self.spare);
        refine(graph, &self.factors, &self.blank, spare);
        refine(graph, &self.factors, spare, colours);
        let mut is_stuck = false;
        loop {
            let twin = twin(graph, colours);
            // Junctions that stay alike are nearly always mirror images, so it does not matter which is singled out.
            // Where it does, equal graphs get different keys, which costs time but is never wrong.
            if let (Some(junction), true) = (twin, is_stuck) {
                colours[junction] ^= 1;
            }
            let sum = refine(graph, &self.factors, colours, spare);
            if twin.is_none() {
                return scramble(sum.wrapping_add(graph.pieces().key()));
            }
            (colours, spare) = (spare, colours);
            is_stuck = true;
        }
    }
}

/// Gives each junction a colour made of its own and its neighbours'. Returns the sum of the new colours.
#[inline(always)]
fn refine(graph: &Graph, factors: &[u64; 256], old: &Colours, new: &mut Colours) -> u64 {
    let mut sum = 0_u64;
    for junction in graph.junctions() {
        let mut colour = old[junction];
        for link in graph.links(junction) {
            colour =
                colour.wrapping_add(old[link.to.junction()].wrapping_mul(factors[usize::from(link.boxes)]));
        }
        new[junction] = scramble(colour);
        sum = sum.wrapping_add(new[junction]);
    }
    sum
}

/// A junction that shares its colour, if any does. The greatest such colour is chosen, as numbering must not matter.
fn twin(graph: &Graph, colours: &Colours) -> Option<usize> {
    // Most junctions are cleared by six bits of their colour.
    let (mut seen, mut suspects) = (0_u64, 0_u64);
    for junction in graph.junctions() {
        let mark = colours[junction] >> 58;
        suspects |= (seen >> mark & 1) << junction;
        seen |= 1 << mark;
    }
    let mut twin: Option<usize> = None;
    for suspect in super::graph::Junctions(suspects) {
        let colour = colours[suspect];
        let sharers: u32 = graph.junctions().map(|other| u32::from(colours[other] == colour)).sum();
        if sharers > 1 && twin.is_none_or(|earlier| colours[earlier] < colour) {
            twin = Some(suspect);
        }
    }
    twin
}
