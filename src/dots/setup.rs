//! Which boards of dots and boxes can be set up.

use super::grid::Grid;
use crate::game::setup::{Setup, SetupError, SetupWords};
use crate::game::{Seat, Size};

pub const SETUPS: SetupWords = SetupWords {
    sides: [&["first", "1", "a"], &["second", "2", "b"]],
    example: "a1-b1 a1-a2 b1-b2 a2-b2 a1=first turn=second",
};

/// A box has an owner exactly if it has four sides.
pub fn check(size: Size, setup: &Setup, turn: Option<Seat>) -> Result<Seat, SetupError> {
    let grid = Grid::new(size);
    for id in grid.boxes() {
        let name = grid.corner(id).name();
        let fault = match (grid.sides(id) & !setup.lines == 0, setup.owner(id.0)) {
            (true, None) => format!(
                "is closed but has no owner: use {name}=first or {name}=second, or in a drawing put 1 or 2 in it"
            ),
            (false, Some(_)) => "has an owner but is open: draw its four sides, or remove the owner".into(),
            _ => continue,
        };
        return Err(SetupError::Impossible(format!("box {name} {fault}")));
    }
    // Nobody moves on a full board, so all spellings of it are one setup.
    Ok(if setup.lines == grid.all_lines() { Seat::First } else { turn.unwrap_or(Seat::First) })
}
