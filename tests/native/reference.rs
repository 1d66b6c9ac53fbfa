//! A plain exhaustive solver for dots and boxes, to judge the real one by.
//!
//! It values every subset of a position's undrawn lines, with no pruning and no theory of chains. It takes a byte for
//! each, so 24 lines need 16 MB.

use pencil_games::dots::Position;
use pencil_games::dots::grid::{Lines, bit, each};
use pencil_games::game::Move;

pub struct Reference {
    /// The lines undrawn at the start. Bit `n` of a subset stands for the `n`th of them.
    lines: Vec<Move>,
    /// For each subset left undrawn, the margin over the open boxes for the player to move.
    values: Vec<i8>,
}

impl Reference {
    /// Solves `start` and every position that can follow it.
    pub fn solve(start: &Position) -> Self {
        let grid = start.grid();
        let lines: Vec<Move> = each(start.undrawn()).collect();
        let mut reference = Self { values: vec![0; 1 << lines.len()], lines };
        let boxes_beside = |&line| {
            let mut sides = grid.beside(line).map(|id| reference.subset(grid.sides(id)));
            [sides.next().unwrap_or(0), sides.next().unwrap_or(0)]
        };
        let beside: Vec<[usize; 2]> = reference.lines.iter().map(boxes_beside).collect();

        for subset in 1..reference.values.len() {
            let (mut best, mut untried) = (i8::MIN, subset);
            while untried != 0 {
                let index = untried.trailing_zeros() as usize;
                untried &= untried - 1;
                let finished =
                    beside[index].iter().filter(|&&sides| sides & subset == 1 << index).count() as i8;
                let rest = reference.values[subset & !(1 << index)];
                best = best.max(if finished > 0 { finished + rest } else { -rest });
            }
            reference.values[subset] = best;
        }
        reference
    }

    fn subset(&self, lines: Lines) -> usize {
        self.lines.iter().enumerate().map(|(index, &line)| usize::from(lines & bit(line) != 0) << index).sum()
    }

    /// The final margin with best play, for the player to move.
    pub fn margin(&self, position: &Position) -> i32 {
        position.lead() + i32::from(self.values[self.subset(position.undrawn())])
    }

    /// The final margin with best play after `line`, for the player who draws it.
    pub fn margin_after(&self, position: &Position, line: Move) -> i32 {
        let after = position.after(line);
        if after.mover() == position.mover() { self.margin(&after) } else { -self.margin(&after) }
    }
}
