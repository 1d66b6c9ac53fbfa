//! The 4×4 opening book: a reply that keeps the result, to every line that an opponent can play, from both seats.
//!
//! The files hold no positions. They hold only the answers to the questions that a [`Walk`] asks, in the order that it
//! asks them, so reading the book means walking it again. The walk finds the positions as it goes, and therefore
//! knows exactly which ones the book covers, however a match reached them.

mod decoder;
mod known;
mod shape;
mod walk;

pub use decoder::{Decoder, Model, Odds};
pub use walk::{Source, Walk};

use super::Position;
use super::grid::{Lines, each};
use super::solver::{Meter, Work};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Seat, Size};

pub const SIZE: Size = Size::square(4);

/// With this many lines undrawn, or fewer, a search is fast enough to take over.
pub const HORIZON: u32 = 32;

/// The work of answering every line that can be played in one position.
const ADVANCE: Work = 4000;

/// The shipped book for a seat, ready to be walked.
pub fn open(seat: Seat) -> (Walk, Decoder) {
    let bytes: &[u8] = match seat {
        Seat::First => include_bytes!("first.bin"),
        Seat::Second => include_bytes!("second.bin"),
    };
    let mut decoder = Decoder::new(bytes);
    (Walk::new(seat, &mut decoder), decoder)
}

/// The book's replies for the player to move, if it has this position.
pub async fn look_up(position: &Position, meter: &mut Meter) -> Option<Replies> {
    let undrawn = position.undrawn().count_ones();
    if position.grid().size() != SIZE || undrawn <= HORIZON {
        return None;
    }
    let (mut walk, mut decoder) = open(position.mover());
    loop {
        let replies = walk.replies(position);
        if replies.is_some() || !walk.advance(undrawn, &mut decoder) {
            return replies;
        }
        meter.charge(ADVANCE);
        meter.pause().await;
    }
}

/// The outcome of a position, and the lines that keep it without leaving the book. There is at least one.
pub struct Replies {
    pub lines: Lines,
    pub outcome: Outcome,
}

impl Replies {
    fn finding(&self, at: Move) -> Finding {
        Finding { at, outcome: Some(self.outcome), margin: (self.outcome == Outcome::Draw).then_some(0) }
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        each(self.lines).map(|line| self.finding(line))
    }

    /// One of them by chance, except that a needless gift would look like a blunder.
    pub fn pick(&self, position: &Position, rng: &mut Rng) -> Finding {
        let lines: Vec<Move> = each(self.lines).collect();
        let greed =
            &mut |line| 2 * position.finished_by(line).count() as i32 + i32::from(position.is_safe(line));
        self.finding(rng.pick_best(&lines, greed))
    }
}
