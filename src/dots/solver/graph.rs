//! A position with no box on offer, reduced to what decides its value.
//!
//! A box with three or four open sides is a *junction*, and the outside of the board is the *ground*. A run of boxes
//! with two open sides collapses into one *link*, which knows how many boxes it holds. A link from ground to ground,
//! or a loop with no junction on it, leaves the graph and becomes one of its [`Pieces`].

use super::offer::Offer;
use super::pieces::{Piece, Pieces};
use crate::dots::grid::{Grid, Lines, bit, each};

/// One side of a junction: four times its box's number, plus 0 to 3.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub struct Side(u8);

impl Side {
    /// Where a drawn side leads. Like the ground, it is numbered as a box that no board has, which saves branches.
    pub const NOWHERE: Self = Self(4 * 62);
    pub const GROUND: Self = Self(4 * 63);

    fn new(junction: usize, index: usize) -> Self {
        Self((4 * junction + index) as u8)
    }

    pub fn junction(self) -> usize {
        usize::from(self.0 / 4)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// A link as seen from one of its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub to: Side,
    pub boxes: u8,
}

impl Link {
    const DRAWN: Self = Self { to: Side::NOWHERE, boxes: 0 };
}

/// A move: what is opened, and what that gives away.
#[derive(Clone, Copy)]
pub struct Cut {
    pub opens: Opening,
    pub offer: Offer,
}

#[derive(Clone, Copy)]
pub enum Opening {
    Link(Side),
    Piece(Piece),
}

/// A set of junctions, a bit for each box.
#[derive(Clone, Copy)]
pub struct Junctions(pub u64);

impl Iterator for Junctions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let junction = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % 64)?;
        self.0 &= self.0 - 1;
        Some(junction)
    }
}

#[derive(Clone)]
pub struct Graph {
    /// By box. Only the rows of junctions mean anything.
    links: [[Link; 4]; 64],
    junctions: u64,
    four_way: u64,
    pieces: Pieces,
    boxes: u8,
}

impl Graph {
    pub const EMPTY: Self =
        Self { links: [[Link::DRAWN; 4]; 64], junctions: 0, four_way: 0, pieces: Pieces::NONE, boxes: 0 };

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

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn junctions(&self) -> Junctions {
        Junctions(self.junctions)
    }

    pub fn junction_count(&self) -> u32 {
        self.junctions.count_ones()
    }

    pub fn is_four_way(&self, junction: usize) -> bool {
        self.four_way >> junction & 1 != 0
    }

    pub fn links(&self, junction: usize) -> &[Link; 4] {
        &self.links[junction]
    }

    pub fn link(&self, side: Side) -> Link {
        self.links[side.junction()][side.number() % 4]
    }

    /// Calls `visit` with each move. Of identical links to the ground, only one is given.
    pub fn each_cut(&self, mut visit: impl FnMut(Cut)) {
        for junction in self.junctions() {
            let links = self.links(junction);
            let mut grounded = 0_u64;
            for (index, link) in links.iter().enumerate() {
                let side = Side::new(junction, index);
                let twin = u64::from(link.to == Side::GROUND) << link.boxes;
                if (link.to > side) & (link.to != Side::NOWHERE) & (grounded & twin == 0) {
                    let boxes = link.boxes + self.stem(side).map_or(0, |stem| 1 + stem.boxes);
                    visit(Cut { opens: Opening::Link(side), offer: Offer::chain(boxes) });
                }
                grounded |= twin;
            }
        }
        for piece in Piece::ALL {
            if let Some(offer) = self.pieces.offer(piece) {
                visit(Cut { opens: Opening::Piece(piece), offer });
            }
        }
    }

    /// If this side's link is a loop on a three-way junction, the junction's other link, which falls with it.
    fn stem(&self, side: Side) -> Option<Link> {
        let junction = side.junction();
        if self.link(side).to.junction() != junction || self.is_four_way(junction) {
            return None;
        }
        self.links[junction].into_iter().find(|link| *link != Link::DRAWN && link.to.junction() != junction)
    }

    /// Becomes a copy of `other`. This runs for every node, so it skips the rows that mean nothing.
    pub fn copy_from(&mut self, other: &Self) {
        for junction in other.junctions() {
            self.links[junction] = other.links[junction];
        }
        self.junctions = other.junctions;
        self.four_way = other.four_way;
        self.pieces = other.pieces;
        self.boxes = other.boxes;
    }

    /// Makes a move, and removes the boxes that it gives away.
    pub fn apply(&mut self, cut: Cut) {
        self.boxes -= cut.offer.boxes;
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
        self.links[side.junction()][side.number() % 4] = link;
    }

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
        let (mut open, mut count) = ([Link::DRAWN; 4], 0);
        for link in self.links[junction] {
            open[count % 4] = link;
            count += usize::from(link.to != Side::NOWHERE);
        }
        let [one, other, ..] = open;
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
