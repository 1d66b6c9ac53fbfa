//! Where the lines and boxes of a board are.
//!
//! Dots, lines and boxes all sit on one lattice. Its width is odd, so in reading order every second cell is a line,
//! and line `n` is cell `2n + 1`:
//!
//! ```text
//!   x: 0 1 2 3 4
//! y 0  · 0 · 1 ·
//!   1  2 □ 3 □ 4
//!   2  · 5 · 6 ·
//! ```

use crate::game::{Move, Point, Size};

/// A set of lines: bit `n` is line `n`. The largest board has 112.
pub type Lines = u128;

pub fn bit(line: Move) -> Lines {
    1 << line.0
}

/// The lines of a set, in reading order.
pub fn each(mut lines: Lines) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then(|| Move(lines.trailing_zeros() as u8))?;
        lines &= lines - 1;
        Some(line)
    })
}

/// A box, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
}

impl Grid {
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    pub fn size(self) -> Size {
        self.size
    }

    fn width(self) -> u8 {
        2 * self.size.columns + 1
    }

    pub fn line_count(self) -> u8 {
        self.width() * (2 * self.size.rows + 1) / 2
    }

    pub fn all_lines(self) -> Lines {
        (1 << self.line_count()) - 1
    }

    pub fn box_count(self) -> u8 {
        self.size.columns * self.size.rows
    }

    pub fn boxes(self) -> impl Iterator<Item = BoxId> {
        (0..self.box_count()).map(BoxId)
    }

    /// A line's cell on the lattice. It is horizontal when `y` is even.
    pub fn centre(self, line: Move) -> Point {
        let cell = 2 * line.0 + 1;
        Point { x: cell % self.width(), y: cell / self.width() }
    }

    /// The line at a cell of the lattice where one of `x` and `y` is odd.
    pub fn line_at(self, centre: Point) -> Move {
        Move((centre.y * self.width() + centre.x) / 2)
    }

    /// The two dots that a line joins, the left or upper one first.
    pub fn ends(self, line: Move) -> [Point; 2] {
        let Point { x, y } = self.centre(line);
        [Point { x: x / 2, y: y / 2 }, Point { x: x.div_ceil(2), y: y.div_ceil(2) }]
    }

    /// The top-left dot of a box.
    pub fn corner(self, id: BoxId) -> Point {
        Point { x: id.0 % self.size.columns, y: id.0 / self.size.columns }
    }

    pub fn sides(self, id: BoxId) -> Lines {
        let Point { x, y } = self.corner(id);
        let columns = self.size.columns;
        let top_left_right_bottom: u32 = 1 | 0b11 << columns | 1 << self.width();
        Lines::from(top_left_right_bottom) << (y * self.width() + x)
    }

    /// The one or two boxes that a line borders, the left or upper one first.
    pub fn beside(self, line: Move) -> impl Iterator<Item = BoxId> {
        let Point { x, y } = self.centre(line);
        let Size { columns, rows } = self.size;
        [(x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2), (x / 2, y / 2)]
            .into_iter()
            .filter(move |&(column, row)| column < columns && row < rows)
            .map(move |(column, row)| BoxId(row * columns + column))
    }
}
