//! What the book says of one position.

use crate::game::Move;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome};
use crate::grid::{Lines, each};
use crate::rules::Position;

/// The outcome of a position, and the lines that keep it without leaving the book. There is at least one.
pub struct Replies {
    pub lines: Lines,
    pub outcome: Outcome,
}

impl Replies {
    /// One of them by chance, except that a needless gift would look like a blunder.
    pub fn pick(&self, position: &Position, rng: &mut Rng) -> Finding {
        let lines: Vec<Move> = each(self.lines).collect();
        let greed =
            &mut |line| 2 * position.finished_by(line).count() as i32 + i32::from(position.is_safe(line));
        Finding::of_outcome(rng.pick_best(&lines, greed), self.outcome)
    }
}
