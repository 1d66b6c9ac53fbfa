//! The size of a board, and the places on it.

/// Boxes in dots and boxes, squares in tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

impl Size {
    pub const fn square(side: u8) -> Self {
        Self { columns: side, rows: side }
    }
}

/// A line or a square, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub u8);

/// A place on a board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}
