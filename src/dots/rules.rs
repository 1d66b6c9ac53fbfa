//! The rules of dots and boxes.

use super::grid::{BoxId, Grid, Lines, bit, each};
use super::notation;
use crate::game::error::{Code, Error, Result};
use crate::game::setup::Setup;
use crate::game::{Move, Seat, Size, Status};

/// The lines and boxes of a board, and who is to move.
///
/// ```
/// use pencil_games::dots::Position;
/// use pencil_games::game::{Game, Seat, Size, Status};
///
/// let mut position = Position::new(Size::square(2));
/// for line in ["a1-b1", "a1-a2", "b1-b2", "a2-b2"] {
///     position = position.play(position.read(line).unwrap()).unwrap();
/// }
/// // Whoever finishes a box moves again.
/// assert_eq!((position.score(Seat::Second), position.status()), (1, Status::Turn(Seat::Second)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    drawn: Lines,
    /// The lines that each seat drew. Those of a setup are in neither.
    lines: [Lines; 2],
    /// The boxes that each seat took, a bit for each.
    boxes: [u64; 2],
    mover: Seat,
}

impl Position {
    pub fn new(size: Size) -> Self {
        Self::from_setup(size, &Setup::default())
    }

    pub fn from_setup(size: Size, setup: &Setup) -> Self {
        Self {
            grid: Grid::new(size),
            drawn: setup.lines,
            lines: [0; 2],
            boxes: setup.owned,
            mover: setup.turn,
        }
    }

    /// The same board with the seats exchanged, which is worth the same to the player to move.
    pub fn with_seats_swapped(&self) -> Self {
        let ([first_lines, second_lines], [first_boxes, second_boxes]) = (self.lines, self.boxes);
        Self {
            lines: [second_lines, first_lines],
            boxes: [second_boxes, first_boxes],
            mover: self.mover.other(),
            ..*self
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Who is to move; once the match is over, who moved last.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    pub fn drawn(&self) -> Lines {
        self.drawn
    }

    pub fn undrawn(&self) -> Lines {
        self.grid.all_lines() & !self.drawn()
    }

    pub fn line_owner(&self, line: Move) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.lines[seat as usize] & bit(line) != 0)
    }

    pub fn box_owner(&self, id: BoxId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.boxes[seat as usize] >> id.0 & 1 != 0)
    }

    pub fn score(&self, seat: Seat) -> u8 {
        self.boxes[seat as usize].count_ones() as u8
    }

    /// How many boxes the player to move is ahead by.
    pub fn lead(&self) -> i32 {
        i32::from(self.score(self.mover)) - i32::from(self.score(self.mover.other()))
    }

    pub fn status(&self) -> Status {
        match self.lead() {
            _ if self.undrawn() != 0 => Status::Turn(self.mover),
            0 => Status::Drawn,
            1.. => Status::Won(self.mover),
            _ => Status::Won(self.mover.other()),
        }
    }

    pub fn sides_drawn(&self, id: BoxId) -> u32 {
        (self.grid.sides(id) & self.drawn()).count_ones()
    }

    /// The boxes that an undrawn line would finish.
    pub fn finished_by(&self, line: Move) -> impl Iterator<Item = BoxId> {
        self.grid.beside(line).filter(|&id| self.sides_drawn(id) == 3)
    }

    /// An undrawn line that finishes a box, if there is one.
    pub fn capture(&self) -> Option<Move> {
        each(self.undrawn()).find(|&line| self.finished_by(line).next().is_some())
    }

    /// Whether an undrawn line neither finishes a box nor gives one its third side.
    pub fn is_safe(&self, line: Move) -> bool {
        self.grid.beside(line).all(|id| self.sides_drawn(id) < 2)
    }

    /// The position after a line that is known to be undrawn.
    pub fn after(&self, line: Move) -> Self {
        let mut next = *self;
        let finished = self.finished_by(line).fold(0, |boxes, id| boxes | 1 << id.0);
        next.drawn |= bit(line);
        next.lines[self.mover as usize] |= bit(line);
        next.boxes[self.mover as usize] |= finished;
        if finished == 0 {
            next.mover = self.mover.other();
        }
        next
    }

    /// The position once the player to move has taken every box that can be taken, and the lines that do it.
    pub fn after_captures(&self) -> (Self, Vec<Move>) {
        let (mut rest, mut lines) = (*self, Vec::new());
        while let Some(line) = rest.capture() {
            rest = rest.after(line);
            lines.push(line);
        }
        (rest, lines)
    }

    /// The position after a line, if the line is legal.
    ///
    /// ```
    /// use pencil_games::{dots::Position, game::{Move, Seat, Size, Status}};
    ///
    /// let after = Position::new(Size::square(2)).play(Move(0)).unwrap();
    /// assert_eq!(after.status(), Status::Turn(Seat::Second));
    /// assert!(after.play(Move(0)).is_err());
    /// ```
    pub fn play(&self, line: Move) -> Result<Self> {
        let Some(free) = each(self.undrawn()).next() else { return Err(Error::game_over()) };
        let fault = if line.0 >= self.grid.line_count() {
            "that line is not on the board".into()
        } else if self.drawn() & bit(line) != 0 {
            notation::write(self.grid, line) + " is already drawn"
        } else {
            return Ok(self.after(line));
        };
        Err(Code::IllegalMove
            .because(format!("{fault}: use a free line, such as {}", notation::write(self.grid, free))))
    }
}
