//! Which boards of tic-tac-toe can be set up. Either side may have any number of marks, as in a book's diagram.

use super::rules::{Position, Squares};
use crate::game::setup::{Setup, SetupError, SetupWords};
use crate::game::{Seat, Size};

pub const SETUPS: SetupWords =
    SetupWords { sides: [&["x", "first"], &["o", "second"]], example: "a1=x b2=o turn=x" };

/// A match ends with its first row, so every row on the board must have been completed by one mark.
pub fn check(size: Size, setup: &Setup, turn: Option<Seat>) -> Result<Seat, SetupError> {
    let position = Position::from_setup(size.columns, setup);
    let squares_in_every_row = |seat| -> Option<Squares> {
        let rows = position.rows().iter().copied().filter(|row| row & !position.marks(seat) == 0);
        rows.reduce(|shared, row| shared & row)
    };
    let [x, o] = setup.owned.map(u64::count_ones);
    let with_fewer_marks = if o < x { Seat::Second } else { Seat::First };
    let fault = match Seat::BOTH.map(squares_in_every_row) {
        [Some(_), Some(_)] => "one for X and one for O",
        [Some(0), None] | [None, Some(0)] => "which no one move could make",
        // Nobody moves once the match is over. The rules take the winner to have moved last.
        [Some(_), None] => return Ok(Seat::Second),
        [None, Some(_)] => return Ok(Seat::First),
        [None, None] if position.free() == 0 => return Ok(with_fewer_marks),
        [None, None] => return Ok(turn.unwrap_or(with_fewer_marks)),
    };
    Err(SetupError::Impossible(format!("it has two winning rows, {fault}: remove a mark")))
}
