//! Sets of lines that tell how hard a position is: those that tempt a player, and those that are right.

use super::layout::Layout;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::grid::{Lines, bit, each};
use crate::rules::Position;
use crate::solver::{Prover, Root, Spent};

/// The undrawn lines that pass a test.
pub fn lines_where(position: &Position, passes: &dyn Fn(Move) -> bool) -> Lines {
    each(position.undrawn()).filter(|&line| passes(line)).fold(0, |lines, line| lines | bit(line))
}

pub fn safe_lines(position: &Position) -> Lines {
    lines_where(position, &|line| position.is_safe(line))
}

/// What a greedy player chooses among: the captures, or else the lines that give away the fewest boxes.
pub fn greedy_lines(position: &Position) -> Lines {
    let layout = Layout::new(position.grid());
    layout.greedy_lines(position.undrawn(), layout.options(position.undrawn()))
}

/// Those of `lines` after which the player to move is proven to end at least `margin` ahead.
pub async fn lines_reaching(
    position: &Position,
    lines: Lines,
    margin: i32,
    prover: &mut Prover,
) -> Result<Lines, Spent> {
    if lines == 0 {
        return Ok(0);
    }
    let mut reaching = 0;
    for candidate in &mut Root::new(position, lines, prover, &mut Rng::new(0, 0)).await.candidates {
        if candidate.after.reaches(margin, prover).await? {
            reaching |= candidate.lines;
        }
    }
    Ok(reaching)
}
