//! Casual, Calm and Crafty: the opponents that can be beaten.

use super::grid::each;
use super::rules::Position;
use crate::game::Move;
use crate::game::rng::Rng;

/// Crafty searches once this many lines, or fewer, are undrawn.
pub const CRAFTY_HORIZON: usize = 11;

fn free_lines(position: &Position) -> Vec<Move> {
    each(position.undrawn()).collect()
}

/// Takes a box that is on offer, otherwise any line.
pub fn casual(position: &Position, rng: &mut Rng) -> Move {
    rng.pick_best(&free_lines(position), &mut |line| position.finished_by(line).next().is_some().into())
}

/// Takes two boxes before one, otherwise leaves the fewest three-sided boxes.
pub fn calm(position: &Position, rng: &mut Rng) -> Move {
    rng.pick_best(&free_lines(position), &mut |line| match position.finished_by(line).count() {
        0 => -(position.grid().beside(line).filter(|&id| position.sides_drawn(id) == 2).count() as i32),
        finished => finished as i32,
    })
}

/// Calm until the horizon, then a line with the best final margin.
pub fn crafty(position: &Position, rng: &mut Rng) -> Move {
    let lines = free_lines(position);
    if lines.len() > CRAFTY_HORIZON {
        return calm(position, rng);
    }
    let ending = Ending::solve(position, &lines);
    let indices: Vec<usize> = (0..lines.len()).collect();
    lines[rng.pick_best(&indices, &mut |index| ending.worth((1 << lines.len()) - 1, index))]
}

/// Every continuation of a position. A set of still undrawn lines has a bit for each line that was undrawn at first.
struct Ending {
    /// For each line, the undrawn sides of the boxes beside it; 0 where there is no second box.
    boxes: Vec<[usize; 2]>,
    /// For each set, the margin over the open boxes for the player to move.
    values: Vec<i32>,
}

impl Ending {
    fn solve(position: &Position, lines: &[Move]) -> Self {
        let grid = position.grid();
        let mut boxes = vec![[0; 2]; lines.len()];
        for (pair, &line) in boxes.iter_mut().zip(lines) {
            for (sides, id) in pair.iter_mut().zip(grid.beside(line)) {
                for (index, side) in lines.iter().enumerate() {
                    *sides |= ((grid.sides(id) >> side.0 & 1) as usize) << index;
                }
            }
        }
        let mut ending = Self { boxes, values: vec![0] };
        for set in 1..1 << lines.len() {
            let members = (0..lines.len()).filter(|index| set >> index & 1 != 0);
            let best = members.map(|index| ending.worth(set, index)).max();
            ending.values.push(best.unwrap_or(0));
        }
        ending
    }

    fn worth(&self, set: usize, index: usize) -> i32 {
        let rest = self.values[set & !(1 << index)];
        match self.boxes[index].iter().filter(|&&sides| sides & set == 1 << index).count() {
            0 => -rest,
            finished => finished as i32 + rest,
        }
    }
}
