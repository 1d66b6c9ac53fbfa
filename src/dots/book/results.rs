//! All that the two books prove of a position and its lines, whichever seat is to move. Reviews and analysis use it.

use std::cell::RefCell;

use super::decoder::Decoder;
use super::reading::{ADVANCE, as_if_played, open};
use super::replies::Replies;
use super::scope::{HORIZON, SIZE};
use super::walk::Walk;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Seat};
use crate::grid::{bit, each};
use crate::rules::Position;
use crate::solver::Meter;

thread_local! {
    /// By seat, as far as they have been walked. A review asks about one position after another.
    static BOOKS: RefCell<[Option<(Walk, Decoder)>; 2]> = const { RefCell::new([None, None]) };
}

/// The worst and the best that an outcome can be.
#[derive(Clone, Copy)]
struct Range {
    worst: Outcome,
    best: Outcome,
}

impl Range {
    const UNKNOWN: Self = Self { worst: Outcome::Loss, best: Outcome::Win };

    /// What the books say of a position, for the player in `seat`.
    fn of(position: &Position, seat: Seat) -> Self {
        let in_book = |seat: Seat| {
            let least = BOOKS.with_borrow(|books| books[seat as usize].as_ref()?.0.least_outcome(position));
            // Where a book's own player is to move, a draw means that no line wins.
            let is_exact = position.mover() == seat && position.undrawn().count_ones() > HORIZON;
            least.map_or(Self::UNKNOWN, |worst| Self {
                worst,
                best: if is_exact { worst } else { Outcome::Win },
            })
        };
        let (own, other) = (in_book(seat), in_book(seat.other()));
        Self { worst: own.worst.max(other.best.reversed()), best: own.best.min(other.worst.reversed()) }
    }
}

/// For the player to move.
#[derive(Default)]
pub struct Results {
    lines: Vec<(Move, Range)>,
}

impl Results {
    pub async fn of(position: &Position, meter: &mut Meter) -> Self {
        let undrawn = position.undrawn().count_ones();
        if position.grid().size() != SIZE || undrawn < HORIZON {
            return Self::default();
        }
        let position = &as_if_played(position);
        for seat in Seat::BOTH {
            while advance(seat, undrawn - 1) {
                meter.charge(ADVANCE);
                meter.pause().await;
            }
        }
        let best = Range::of(position, position.mover()).best;
        let range_after = |line| {
            let range = Range::of(&position.after(line), position.mover());
            (line, Range { best: range.best.min(best), ..range })
        };
        Self { lines: each(position.undrawn()).map(range_after).collect() }
    }

    /// The lines whose outcome is proven.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let proven = self.lines.iter().filter(|(_, range)| range.worst == range.best);
        proven.map(|&(line, range)| Finding::of_outcome(line, range.worst))
    }

    /// The best that a line's outcome can be.
    pub fn most_after(&self, line: Move) -> Outcome {
        self.lines.iter().find(|&&(other, _)| other == line).map_or(Outcome::Win, |(_, range)| range.best)
    }

    /// The outcome of the position, if it is proven, and lines that keep it.
    pub fn replies(&self) -> Option<Replies> {
        let outcome = self.lines.iter().map(|(_, range)| range.best).max()?;
        let keeping = self.lines.iter().filter(|(_, range)| range.worst == outcome);
        let lines = keeping.map(|&(line, _)| bit(line)).sum();
        (lines != 0).then_some(Replies { lines, outcome })
    }
}

/// Walks one seat's book a little further. Returns false once it has met every position with so many lines undrawn.
fn advance(seat: Seat, undrawn: u32) -> bool {
    BOOKS.with_borrow_mut(|books| {
        let (walk, decoder) = books[seat as usize].get_or_insert_with(|| open(seat));
        walk.advance(undrawn, decoder)
    })
}
