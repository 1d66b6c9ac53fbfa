//! Names a 4×4 position so that its rotations and reflections share the name, and so do the two lines of a corner.

use super::scope::SIZE;
use crate::game::{Move, Point, Seat};
use crate::grid::{Grid, each};
use crate::rules::Position;

const LINES: usize = 40;

/// ```text
/// 44      43    42 41   40 39                                  0
/// | mover | second | first | lines, in the view where they are least |
/// ```
///
/// `first` and `second` are the scores. A line has a bit, except that each corner has a two-bit count of its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape(pub u64);

/// The drawn lines of a position, in each of the eight views of the board.
#[derive(Clone, Copy)]
pub struct Views([u64; 8]);

/// What each line adds to each view.
pub struct Shapes([Views; LINES]);

impl Shapes {
    pub fn new() -> Self {
        let grid = Grid::new(SIZE);
        let mut weights = [0; LINES];
        let mut next = 1 << 8;
        for line in each(grid.all_lines()) {
            let Point { x, y } = grid.centre(line);
            let corner = u8::from(x > 4) + 2 * u8::from(y > 4);
            let is_corner = x.min(8 - x) + y.min(8 - y) == 1;
            weights[usize::from(line.0)] = if is_corner { 1 << (2 * corner) } else { next };
            next <<= u8::from(!is_corner);
        }
        Self(std::array::from_fn(|line| {
            Views(std::array::from_fn(|view| {
                let Point { x, y } = grid.centre(Move(line as u8));
                let (x, y) = (if view & 1 == 0 { x } else { 8 - x }, if view & 2 == 0 { y } else { 8 - y });
                let seen = if view & 4 == 0 { Point { x, y } } else { Point { x: y, y: x } };
                weights[usize::from(grid.line_at(seen).0)]
            }))
        }))
    }

    pub fn views(&self, position: &Position) -> Views {
        each(position.drawn()).fold(Views([0; 8]), |views, line| self.with(views, line))
    }

    pub fn with(&self, mut views: Views, line: Move) -> Views {
        for (view, weight) in views.0.iter_mut().zip(self.0[usize::from(line.0)].0) {
            *view += weight;
        }
        views
    }
}

impl Views {
    /// The shape of these lines with the scores of `position`, where `mover` is to move.
    pub fn shape(self, position: &Position, mover: Seat) -> Shape {
        let lines = self.0.into_iter().fold(u64::MAX, u64::min);
        let [first, second] = Seat::BOTH.map(|seat| u64::from(position.score(seat)));
        Shape(lines | first << 40 | second << 42 | (mover as u64) << 44)
    }
}
