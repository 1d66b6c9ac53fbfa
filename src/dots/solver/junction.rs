//! A junction and its links, packed so that the search can examine one without a branch.

/// One side of a junction: four times its box's number, plus 0 to 3.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub struct Side(u8);

impl Side {
    /// Where a drawn side leads. Like the ground, it is numbered as a box that no board has.
    pub const NOWHERE: Self = Self(0b1111_1000);
    pub const GROUND: Self = Self(0b1111_1100);

    pub fn new(junction: usize, index: usize) -> Self {
        Self((4 * junction + index) as u8)
    }

    pub fn junction(self) -> usize {
        usize::from(self.0 / 4)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 % 4)
    }

    /// The four sides of the same junction.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..4).map(move |index| Self::new(self.junction(), index))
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
    pub const DRAWN: Self = Self { to: Side::NOWHERE, boxes: 0 };
}

/// The links on a junction's four sides, 16 bits for each:
///
/// ```text
/// 15     8 7      0
/// | boxes  |   to   |
/// ```
#[derive(Clone, Copy)]
pub struct Junction(u64);

/// The lowest bit of every side.
pub const EACH_SIDE: u64 = 0x0001_0001_0001_0001;

impl Junction {
    pub const CLOSED: Self = Self(Side::NOWHERE.0 as u64 * EACH_SIDE);

    pub fn link(self, index: usize) -> Link {
        let bits = self.0 >> (16 * index);
        Link { to: Side(bits as u8), boxes: (bits >> 8) as u8 }
    }

    /// A link that leads away from junction `number`, which this is.
    pub fn link_away_from(self, number: usize) -> Option<Link> {
        (0..4).map(|index| self.link(index)).find(|link| *link != Link::DRAWN && link.to.junction() != number)
    }

    pub fn set(&mut self, index: usize, link: Link) {
        let bits = u64::from(link.to.0) | u64::from(link.boxes) << 8;
        self.0 = self.0 & !(0xffff << (16 * index)) | bits << (16 * index);
    }

    /// The first and the last link that is not drawn. There must be one.
    pub fn outermost_links(self) -> (Link, Link) {
        let open = self.0 ^ Self::CLOSED.0;
        (self.link(open.trailing_zeros() as usize / 16), self.link(3 - open.leading_zeros() as usize / 16))
    }

    /// The sides of junction `number` that are not drawn.
    #[inline(always)]
    pub fn open_sides(self, number: usize) -> impl Iterator<Item = Side> {
        Members(differs(self.0, Self::CLOSED.0)).map(move |mark| Side::new(number, mark / 16))
    }

    /// The sides of junction `number` to try cutting. A link is cut from its lower-numbered end only, and of two
    /// identical links to the ground, only one.
    #[inline(always)]
    pub fn sides_to_cut(self, number: usize) -> impl Iterator<Item = Side> {
        let own = Side::new(number, 0).0 as u64 * EACH_SIDE + 0x0003_0002_0001_0000;
        let leads_higher = ((self.0 & (0xff * EACH_SIDE) | EACH_SIDE << 8) - own) >> 8;
        // Only links to the ground, and drawn sides, can be identical. Each is compared with all the lower sides.
        let is_open = differs(self.0, Self::CLOSED.0);
        let is_first =
            differs(self.0, self.0 << 16) & differs(self.0, self.0 << 32) & differs(self.0, self.0 << 48);
        Members(leads_higher & is_open & is_first).map(move |mark| Side::new(number, mark / 16))
    }

    /// For each side, in 16 bits, whether the other links hold no box (0), one (1) or more (2).
    #[inline(always)]
    pub fn boxes_beside(self) -> u64 {
        let boxes = (self.0 >> 8) & (0xff * EACH_SIDE);
        let beside = (boxes.wrapping_mul(EACH_SIDE) >> 48) * EACH_SIDE - boxes;
        differs(beside, 0) + differs(beside & !EACH_SIDE, 0)
    }

    /// How many of its links lead to the ground.
    pub fn grounded(self) -> u32 {
        (self.outward() & self.0 >> 2).count_ones()
    }

    /// How many of its links lead to junction `number`.
    pub fn links_to(self, number: usize) -> u32 {
        4 - differs(self.0 >> 2 & (0x3f * EACH_SIDE), number as u64 * EACH_SIDE).count_ones()
    }

    /// How many of its links lead to a junction.
    pub fn joined(self) -> u32 {
        4 - self.outward().count_ones()
    }

    /// Marks the sides that lead to the ground or nowhere, as only they have the top three bits of `to` set.
    fn outward(self) -> u64 {
        self.0 >> 7 & self.0 >> 6 & self.0 >> 5 & EACH_SIDE
    }
}

/// Marks the sides on which two junctions differ. A side's top bit is never set, so the carry can go there.
#[inline(always)]
fn differs(one: u64, other: u64) -> u64 {
    ((one ^ other) + 0x7fff * EACH_SIDE) >> 15 & EACH_SIDE
}

/// A set of small numbers, such as boxes, which yields them from the lowest up.
#[derive(Clone, Copy)]
pub struct Members(pub u64);

impl Iterator for Members {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let member = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % 64)?;
        self.0 &= self.0 - 1;
        Some(member)
    }
}
