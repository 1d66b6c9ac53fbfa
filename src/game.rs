//! What both games implement.

use crate::error::Result;
use crate::rng::Rng;
use crate::search::{Search, Task};

/// A side of the board. `First` makes the first move from the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Seat),
    Won(Seat),
    Drawn,
}

impl Status {
    pub fn turn(self) -> Option<Seat> {
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }

    pub fn winner(self) -> Option<Seat> {
        if let Self::Won(seat) = self { Some(seat) } else { None }
    }

    pub fn is_over(self) -> bool {
        self.turn().is_none()
    }
}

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

/// The facts about a game that hold before there is a board.
pub struct Rules {
    pub tag: &'static str,
    /// Weakest first. The second is the default.
    pub strategies: &'static [&'static str],
    /// The shortest and the longest side of a board.
    pub sides: (u8, u8),
    pub allows_rectangles: bool,
    /// How many points a move names: two dots, or one square.
    pub points_per_move: usize,
    /// Whether a match is long enough that changed settings always wait, and abandoning it asks first.
    pub guards_matches: bool,
    /// The empty board, for a size that [`Rules::read_size`] accepts.
    pub start: fn(Size) -> Box<dyn Game>,
}

/// A position in either game.
///
/// It is used as a trait object so that the script with both games holds one copy of all the code above it.
pub trait Game {
    fn status(&self) -> Status;

    fn score(&self, seat: Seat) -> u8;

    /// How many lines or squares the board has.
    fn move_count(&self) -> u8;

    /// Who drew this line or marked this square.
    fn owner(&self, at: Move) -> Option<Seat>;

    /// Makes a move for the player on turn, or refuses it and changes nothing.
    fn apply(&mut self, at: Move) -> Result<()>;

    /// Reads a move that is on this board, free or not.
    fn read(&self, text: &str) -> Result<Move>;

    fn write(&self, at: Move) -> String;

    /// The middle of a line or square, on a lattice where neighbours in a row or column are two apart.
    fn centre(&self, at: Move) -> Point;

    /// The names of the boxes that a legal move would finish.
    fn captures(&self, _at: Move) -> Vec<String> {
        Vec::new()
    }

    /// A stable code for something that is true of a legal move, to explain a hint.
    fn reason(&self, at: Move) -> &'static str;

    /// Starts a search of this unfinished position.
    fn search(&self, task: Task, rng: Rng) -> Box<dyn Search>;

    fn legal_moves(&self) -> Vec<Move> {
        let count = if self.status().is_over() { 0 } else { self.move_count() };
        (0..count).map(Move).filter(|&at| self.owner(at).is_none()).collect()
    }
}
