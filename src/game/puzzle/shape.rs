//! Names a position so that its rotations and reflections share the name, since a player takes those for one puzzle.

use std::array;

use crate::rng::Rng;
use crate::{Move, Point, Seat, Size};

/// A hash of the lines or marks of a position, which is the same for all its mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(pub(super) u64);

/// The hash of a position in each of the eight views of a board. A board that is not square has four, twice over.
#[derive(Clone, Copy, Default)]
pub struct Views([u64; 8]);

impl Views {
    pub fn shape(&self) -> Shape {
        // The least of several hashes is likely to be small, so it is mixed again.
        Shape(mixed(self.0.into_iter().fold(u64::MAX, u64::min)))
    }
}

/// What each move of a board adds to the views.
pub struct Symmetries(Vec<Views>);

impl Symmetries {
    /// `centres` has the middle of each move, in order.
    pub fn new(centres: &[Point], size: Size) -> Self {
        let views_of = |Point { x, y }| {
            Views(array::from_fn(|view| {
                let x = if view & 1 == 0 { x } else { 2 * size.columns - x };
                let y = if view & 2 == 0 { y } else { 2 * size.rows - y };
                let is_transposed = view & 4 != 0 && size.columns == size.rows;
                mixed(u16::from_le_bytes(if is_transposed { [y, x] } else { [x, y] }).into())
            }))
        };
        Self(centres.iter().copied().map(views_of).collect())
    }

    /// Adds a move to the views. `owner` is `None` where it makes no difference who played it.
    pub fn add(&self, views: &mut Views, at: Move, owner: Option<Seat>) {
        let rotation = owner.map_or(0, |seat| 1 + seat as u32);
        for (view, key) in views.0.iter_mut().zip(self.0[usize::from(at.0)].0) {
            *view ^= key.rotate_left(rotation);
        }
    }
}

fn mixed(bits: u64) -> u64 {
    Rng::new((bits >> 32) as u32, bits as u32 as usize).next_u64()
}
