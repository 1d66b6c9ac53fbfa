//! A line is named by the two dots that it joins: `a1-b1`.

use super::grid::Grid;
use crate::game::error::{Code, Result, quote};
use crate::game::notation::{foreign_character, points};
use crate::game::{Move, Point};

pub fn write(grid: Grid, line: Move) -> String {
    let [from, to] = grid.ends(line);
    format!("{}-{}", from.name(), to.name())
}

pub fn read(grid: Grid, text: &str) -> Result<Move> {
    let last = Point { x: grid.size().columns, y: grid.size().rows };
    let fault = match points(text) {
        None => &format!("is not a line{}", foreign_character(text)),
        Some([a, b]) if a.x.max(b.x) > last.x || a.y.max(b.y) > last.y => "is off the board",
        Some([a, b]) if a.x.abs_diff(b.x) + a.y.abs_diff(b.y) != 1 => "does not join neighbours",
        Some([a, b]) => return Ok(grid.line_at(Point { x: a.x + b.x, y: a.y + b.y })),
    };
    let advice = format!("join two neighbouring dots from a1 to {}, such as a1-b1", last.name());
    Err(Code::IllegalMove.because(format!("{} {fault}: {advice}", quote(text))))
}
