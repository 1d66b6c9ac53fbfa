//! A square is named by its column and row: `b2`.

use super::Position;
use crate::game::error::{Code, Result, quote};
use crate::game::notation::{foreign_character, points};
use crate::game::{Move, Point};

pub fn read(position: &Position, text: &str) -> Result<Move> {
    let side = position.side();
    let fault = match points(text) {
        Some([Point { x, y }]) if x < side && y < side => return Ok(Move(y * side + x)),
        Some(_) => "is off the board".into(),
        None => format!("is not a square{}", foreign_character(text)),
    };
    let last = Point { x: side - 1, y: side - 1 }.name();
    Err(Code::IllegalMove.because(format!("{} {fault}: use a1 to {last}", quote(text))))
}
