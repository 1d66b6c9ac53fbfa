//! A position with no box on offer, reduced to what decides its value.
//!
//! A box with three or four open sides is a *junction*, and the outside of the board is the *ground*. A run of boxes
//! with two open sides collapses into one *link*, which knows how many boxes it holds. A link from ground to ground,
//! or a loop with no junction on it, leaves the graph and becomes one of its [`Pieces`].

use super::junction::{Junction, Link, Members, Side};
use super::offer::Offer;
use super::pieces::{Piece, Pieces};
use crate::grid::{Grid, Lines, bit, each};

/// A move: what is opened, and what that gives away.
#[derive(Clone, Copy)]
pub struct Cut {
    pub opens: Opening,
    pub offer: Offer,
}

impl Cut {
    /// A number below 256 that no other move of the same graph has, and that stays with its part of the board.
    pub fn place(self) -> usize {
        match self.opens {
            Opening::Link(side) => side.number(),
            Opening::Piece(piece) => Side::GROUND.number() + piece as usize,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Opening {
    Link(Side),
    Piece(Piece),
}

#[derive(Clone)]
pub struct Graph {
    /// By box. Only the entries of the boxes in `junctions` mean anything.
    links: [Junction; 64],
    junctions: u64,
    four_way: u64,
    pieces: Pieces,
    boxes: u8,
    turns: u8,
}

impl Graph {
    pub const EMPTY: Self = Self {
        links: [Junction::CLOSED; 64],
        junctions: 0,
        four_way: 0,
        pieces: Pieces::NONE,
        boxes: 0,
        turns: 0,
    };

    /// The graph of these undrawn lines, which must leave no box with just one open side.
    pub fn new(grid: Grid, undrawn: Lines) -> Self {
        let mut graph = Self::EMPTY;
        let mut degrees = [0; 64];
        for line in each(undrawn) {
            let mut ends = [Side::GROUND; 2];
            for (end, id) in ends.iter_mut().zip(grid.beside(line)) {
                let earlier_sides = (grid.sides(id) & (bit(line) - 1)).count_ones();
                *end = Side::new(id.0.into(), earlier_sides as usize);
                degrees[end.junction()] += 1;
                graph.junctions |= 1 << id.0;
            }
            graph.join(ends[0], ends[1], 0);
        }
        graph.boxes = graph.junction_count() as u8;
        graph.turns = undrawn.count_ones() as u8 - graph.boxes;
        for junction in graph.junctions() {
            match degrees[junction] {
                2 => graph.dissolve(junction),
                4 => graph.four_way |= 1 << junction,
                _ => {}
            }
        }
        graph
    }

    /// How many boxes are at stake. Those of cancelled pieces are not.
    pub fn boxes(&self) -> i32 {
        self.boxes.into()
    }

    /// How many more chains will be opened, counting a safe line as a chain of no boxes. No order of play changes it,
    /// and short chains that have cancelled out still count.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    /// How many links join two junctions.
    pub fn inner_links(&self) -> u32 {
        self.junctions().map(|number| self.links[number].joined()).sum::<u32>() / 2
    }

    /// Foretells the work of a proof, which doubles with every 3. It was fitted to boards from 4×4 to 7×7.
    pub fn difficulty(&self) -> u32 {
        2 * u32::from(self.turns) + self.inner_links()
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn junctions(&self) -> Members {
        Members(self.junctions)
    }

    pub fn junction_count(&self) -> u32 {
        self.junctions.count_ones()
    }

    pub fn is_four_way(&self, junction: usize) -> bool {
        self.four_way >> junction & 1 != 0
    }

    pub fn junction(&self, number: usize) -> Junction {
        self.links[number]
    }

    pub fn link(&self, side: Side) -> Link {
        self.links[side.junction()].link(side.index())
    }

    /// The moves that are worth trying.
    pub fn cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::with_capacity(48);
        self.each_cut(|cut| cuts.push(cut));
        cuts
    }

    /// Calls `visit` with each of the [`cuts`](Self::cuts). It is for the prover, which has no time to list them.
    #[inline(always)]
    pub(super) fn each_cut(&self, mut visit: impl FnMut(Cut)) {
        for junction in self.junctions() {
            for side in self.links[junction].sides_to_cut(junction) {
                let boxes = self.link(side).boxes + self.stem(side).map_or(0, |stem| 1 + stem.boxes);
                visit(Cut { opens: Opening::Link(side), offer: Offer::chain(boxes) });
            }
        }
        for piece in Piece::ALL {
            if let Some(offer) = self.pieces.offer(piece) {
                visit(Cut { opens: Opening::Piece(piece), offer });
            }
        }
    }

    /// If this side's link is a loop on a three-way junction, the junction's other link, which falls with it.
    #[inline(always)]
    fn stem(&self, side: Side) -> Option<Link> {
        let junction = side.junction();
        let is_hanging_loop = self.link(side).to.junction() == junction && !self.is_four_way(junction);
        if is_hanging_loop { self.links[junction].link_away_from(junction) } else { None }
    }

    /// Becomes a copy of `other`. This runs for every node, so it skips the entries that mean nothing.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        for junction in other.junctions() {
            self.links[junction] = other.links[junction];
        }
        self.junctions = other.junctions;
        self.four_way = other.four_way;
        self.pieces = other.pieces;
        self.boxes = other.boxes;
        self.turns = other.turns;
    }

    /// Makes a move, and removes the boxes that it gives away.
    pub fn apply(&mut self, cut: Cut) {
        self.boxes -= cut.offer.boxes;
        self.turns -= u8::from(!matches!(cut.opens, Opening::Piece(Piece::Loop)));
        match cut.opens {
            Opening::Piece(piece) => self.pieces.remove(piece),
            Opening::Link(side) => {
                let far = if let Some(stem) = self.stem(side) {
                    self.junctions ^= 1 << side.junction();
                    stem.to
                } else {
                    let far = self.link(side).to;
                    self.close(side);
                    far
                };
                if far != Side::GROUND {
                    self.close(far);
                }
            }
        }
    }

    fn set(&mut self, side: Side, link: Link) {
        self.links[side.junction()].set(side.index(), link);
    }

    #[inline(always)]
    fn join(&mut self, one: Side, other: Side, boxes: u8) {
        self.set(one, Link { to: other, boxes });
        self.set(other, Link { to: one, boxes });
    }

    fn close(&mut self, side: Side) {
        self.set(side, Link::DRAWN);
        if self.is_four_way(side.junction()) {
            self.four_way ^= 1 << side.junction();
        } else {
            self.dissolve(side.junction());
        }
    }

    /// Makes a box that is down to two open sides part of a link or a piece.
    fn dissolve(&mut self, junction: usize) {
        self.junctions ^= 1 << junction;
        let (one, other) = self.links[junction].outermost_links();
        let boxes = one.boxes + 1 + other.boxes;
        if one.to.junction() == junction {
            self.pieces.add_loop(one.boxes + 1);
        } else if (one.to == Side::GROUND) & (other.to == Side::GROUND) {
            self.boxes -= self.pieces.add_chain(boxes);
        } else {
            self.join(one.to, other.to, boxes);
        }
    }
}
