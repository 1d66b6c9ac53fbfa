//! The rules of tic-tac-toe.

use crate::game::error::{Code, Error, Result};
use crate::game::setup::Setup;
use crate::game::{Move, Point, Seat, Status};

/// A set of squares: bit `n` is square `n` in reading order.
pub type Squares = u32;

pub fn bit(square: Move) -> Squares {
    1 << square.0
}

/// The first square of a set that is not empty.
pub fn first(squares: Squares) -> Move {
    Move(squares.trailing_zeros() as u8)
}

/// The first and the last square of a set that is not empty, such as a row.
pub fn ends(squares: Squares) -> [Move; 2] {
    [first(squares), Move(squares.ilog2() as u8)]
}

/// The squares of a set, in reading order.
pub fn each(mut squares: Squares) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then_some(first(squares));
        squares &= squares.wrapping_sub(1);
        square
    })
}

pub fn list(squares: Squares) -> Vec<Move> {
    let mut list = Vec::new();
    for square in each(squares) {
        list.push(square);
    }
    list
}

/// Every straight run of `length` squares on a board, of which there are `N`.
const fn rows_of<const N: usize>(side: i32, length: i32) -> [Squares; N] {
    const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let (mut rows, mut found, mut candidate) = ([0; N], 0, 0);
    while candidate < 4 * side * side {
        let (dx, dy) = DIRECTIONS[candidate as usize % 4];
        let (x, y) = (candidate / 4 % side, candidate / 4 / side);
        let (end_x, end_y) = (x + dx * (length - 1), y + dy * (length - 1));
        if end_x >= 0 && end_x < side && end_y < side {
            let mut step = 0;
            while step < length {
                rows[found] |= 1 << ((y + dy * step) * side + x + dx * step);
                step += 1;
            }
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == N);
    rows
}

/// The winning rows of the three boards.
static ROWS: [&[Squares]; 3] = [&rows_of::<8>(3, 3), &rows_of::<10>(4, 4), &rows_of::<28>(5, 4)];

/// The marks on a board. X is `Seat::First`.
///
/// ```
/// use pencil_games::game::{Move, Seat, Status};
/// use pencil_games::tictactoe::Position;
///
/// let won = [0, 3, 1, 4, 2].into_iter().fold(Position::new(3), |position, square| position.after(Move(square)));
/// assert_eq!(won.status(), Status::Won(Seat::First));
/// assert!(won.play(Move(5)).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    side: u8,
    marks: [Squares; 2],
    /// Who moves when the number of marks is even: X, unless a setup says otherwise.
    opener: Seat,
}

impl Position {
    /// The empty board with 3, 4 or 5 squares a side.
    pub fn new(side: u8) -> Self {
        Self::from_setup(side, &Setup::default())
    }

    pub fn from_setup(side: u8, setup: &Setup) -> Self {
        let marks = setup.owned.map(|squares| squares as Squares);
        let is_even = (marks[0] | marks[1]).count_ones() & 1 == 0;
        Self { side, marks, opener: if is_even { setup.turn } else { setup.turn.other() } }
    }

    pub fn side(&self) -> u8 {
        self.side
    }

    pub fn point(&self, square: Move) -> Point {
        Point { x: square.0 % self.side, y: square.0 / self.side }
    }

    pub fn rows(&self) -> &'static [Squares] {
        ROWS[usize::from(self.side) - 3]
    }

    pub fn marks(&self, seat: Seat) -> Squares {
        self.marks[seat as usize]
    }

    pub fn free(&self) -> Squares {
        ((1 << (self.side * self.side)) - 1) & !(self.marks[0] | self.marks[1])
    }

    pub fn mover(&self) -> Seat {
        if (self.marks[0] | self.marks[1]).count_ones() & 1 == 0 { self.opener } else { self.opener.other() }
    }

    /// The rows that the last move completed.
    pub fn winning_rows(&self) -> impl Iterator<Item = Squares> {
        let marks = self.marks(self.mover().other());
        self.rows().iter().copied().filter(move |row| row & !marks == 0)
    }

    pub fn winning_squares(&self) -> Squares {
        self.winning_rows().fold(0, |all, row| all | row)
    }

    pub fn status(&self) -> Status {
        if self.winning_rows().next().is_some() {
            Status::Won(self.mover().other())
        } else if self.free() == 0 {
            Status::Drawn
        } else {
            Status::Turn(self.mover())
        }
    }

    /// The free squares that would complete a row for `seat`.
    pub fn threats(&self, seat: Seat) -> Squares {
        let missing = self.rows().iter().map(|row| row & !self.marks(seat));
        missing.filter(|missing| missing & missing.wrapping_sub(1) == 0).fold(0, |all, one| all | one)
            & self.free()
    }

    /// The position with one more mark for `seat`, whoever is on turn, on a square that is known to be free.
    pub fn with(&self, seat: Seat, square: Move) -> Self {
        let mut next = *self;
        next.marks[seat as usize] |= bit(square);
        next
    }

    /// The position after a square that is known to be free.
    pub fn after(&self, square: Move) -> Self {
        self.with(self.mover(), square)
    }

    /// The position after a square, if the square is legal.
    pub fn play(&self, square: Move) -> Result<Self> {
        let fault = if self.status().is_over() {
            return Err(Error::game_over());
        } else if square.0 >= self.side * self.side {
            "that square is not on the board".into()
        } else if self.free() & bit(square) == 0 {
            self.point(square).name() + " is already taken"
        } else {
            return Ok(self.after(square));
        };
        let free = self.point(first(self.free())).name();
        Err(Code::IllegalMove.because(format!("{fault}: use a free square, such as {free}")))
    }
}
