//! The chains and loops of a position, as a player sees them.

use super::grid::{BoxId, each};
use super::rules::Position;

/// A run of untaken boxes with two or three sides drawn, joined by undrawn lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// In order along it.
    pub boxes: Vec<BoxId>,
    /// Whether its last box joins its first.
    pub is_loop: bool,
}

/// Every chain, even of one box, and then every loop.
///
/// ```
/// use pencil_games::dots::{Position, RULES, chains::chains};
/// use pencil_games::game::Size;
///
/// let size = Size::square(2);
/// let border = RULES.read_moves(size, "a1-b1 b1-c1 c1-c2 c2-c3 b3-c3 a3-b3 a2-a3 a1-a2").unwrap();
/// let found = chains(&border.iter().fold(Position::new(size), |position, &line| position.after(line)));
/// assert_eq!((found.len(), found[0].boxes.len(), found[0].is_loop), (1, 4, true));
/// ```
pub fn chains(position: &Position) -> Vec<Chain> {
    let grid = position.grid();
    let mut unused: u64 = 0;
    for id in grid.boxes() {
        unused |= u64::from(matches!(position.sides_drawn(id), 2 | 3)) << id.0;
    }
    let mut found = Vec::new();
    // A chain is walked from an end. Whatever is left has no end, so it is a loop.
    for is_loop in [false, true] {
        for start in grid.boxes() {
            if is_loop || (neighbours(position, start) & unused).count_ones() < 2 {
                let (mut boxes, mut next) = (Vec::new(), unused & 1 << start.0);
                while next != 0 {
                    let id = BoxId(next.trailing_zeros() as u8);
                    boxes.push(id);
                    unused &= !(1 << id.0);
                    next = neighbours(position, id) & unused;
                }
                if !boxes.is_empty() {
                    found.push(Chain { boxes, is_loop });
                }
            }
        }
    }
    found
}

/// The loops, and the chains of three boxes or more: those that give control to whoever does not have to open them.
pub fn long_chains(position: &Position) -> Vec<Chain> {
    chains(position).into_iter().filter(|chain| chain.boxes.len() >= 3).collect()
}

/// The boxes across the undrawn sides of a box, a bit for each.
fn neighbours(position: &Position, id: BoxId) -> u64 {
    let (grid, mut boxes) = (position.grid(), 0);
    for line in each(grid.sides(id) & position.undrawn()) {
        for other in grid.beside(line) {
            boxes |= 1 << other.0;
        }
    }
    boxes & !(1 << id.0)
}
