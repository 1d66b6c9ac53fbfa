//! Seeded positions, for the tests, the benchmarks and the trainer.

use pencil_games::dots::Position;
use pencil_games::dots::grid::{Lines, each};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Move, Size};

pub fn size(columns: u8, rows: u8) -> Size {
    Size { columns, rows }
}

pub fn with_lines(size: Size, lines: Lines) -> Position {
    each(lines).fold(Position::new(size), |position, line| position.after(line))
}

/// How the lines of a seeded position are chosen.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Any line, which leaves boxes on offer in all manner of shapes.
    Careless,
    /// A capture, else a safe line, else any line. This builds the chains and loops of real play.
    Careful,
}

/// The lines of a seeded match, up to where `undrawn` are left.
pub fn lines(size: Size, undrawn: u32, style: Style, rng: &mut Rng) -> Vec<Move> {
    let (mut position, mut lines) = (Position::new(size), Vec::new());
    while position.undrawn().count_ones() > undrawn {
        let free: Vec<Move> = each(position.undrawn()).collect();
        let line = rng.pick_best(&free, &mut |line| match style {
            Style::Careless => 0,
            Style::Careful => {
                2 * position.finished_by(line).count() as i32 + i32::from(position.is_safe(line))
            }
        });
        position = position.after(line);
        lines.push(line);
    }
    lines
}

pub fn after(size: Size, lines: &[Move]) -> Position {
    lines.iter().fold(Position::new(size), |position, &line| position.after(line))
}

pub fn seeded(size: Size, undrawn: u32, style: Style, rng: &mut Rng) -> Position {
    after(size, &lines(size, undrawn, style, rng))
}
