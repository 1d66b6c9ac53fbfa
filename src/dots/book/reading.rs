//! Finds a position in the shipped book.

use super::decoder::Decoder;
use super::replies::Replies;
use super::scope::{HORIZON, SIZE};
use super::walk::Walk;
use crate::game::Seat;
use crate::rules::Position;
use crate::solver::{Meter, Work};

/// The work of answering every line that can be played in one position.
pub(super) const ADVANCE: Work = 4000;

/// The shipped book for a seat, ready to be walked.
pub fn open(seat: Seat) -> (Walk, Decoder) {
    let bytes: &[u8] = match seat {
        Seat::First => include_bytes!("first.bin"),
        Seat::Second => include_bytes!("second.bin"),
    };
    let mut decoder = Decoder::new(bytes);
    (Walk::new(seat, &mut decoder), decoder)
}

/// The position with its seats as they would be in a match from the empty board, where the book's walks start.
///
/// A setup may give the move to either seat. In a match, each line that takes no box passes the turn. Two boxes may
/// have been taken with one line or with two, so there the lines do not tell.
pub(super) fn as_if_played(position: &Position) -> Position {
    let taken = u32::from(position.score(Seat::First) + position.score(Seat::Second));
    let passes = position.drawn().count_ones() - taken;
    let mover = Seat::BOTH[passes as usize % 2];
    if taken < 2 && position.mover() != mover { position.with_seats_swapped() } else { *position }
}

/// The book's replies for the player to move, if it has this position.
pub async fn look_up(position: &Position, meter: &mut Meter) -> Option<Replies> {
    let undrawn = position.undrawn().count_ones();
    if position.grid().size() != SIZE || undrawn <= HORIZON {
        return None;
    }
    let position = &as_if_played(position);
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
