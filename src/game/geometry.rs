//! The size of a board, and the places on it.

use serde::{Deserialize, Serialize};

/// Boxes in dots and boxes, squares in tic-tac-toe.
///
/// ```
/// use pencil_games::{dots::RULES, game::Size};
///
/// assert_eq!(RULES.read_size("4x5"), Ok(Size { columns: 4, rows: 5 }));
/// assert_eq!(Size::square(3).name(), "3x3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "BoardSize"))]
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
///
/// ```
/// use pencil_games::{game::{Game, Move}, tictactoe::Position};
///
/// assert_eq!(Position::new(3).write(Move(5)), "c2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(pub u8);

/// A place on a board, counted from the top left.
///
/// ```
/// use pencil_games::game::Point;
///
/// assert_eq!(Point { x: 2, y: 0 }.name(), "c1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}
