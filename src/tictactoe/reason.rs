//! Why a square is worth taking, in terms that a player can check on the board.

use super::Position;
use super::rules::{Squares, bit, list};
use crate::game::{Move, Seat};

/// Whether one of `squares` would leave `seat` with two ways to win.
fn can_fork(position: &Position, seat: Seat, squares: Squares) -> bool {
    list(squares).into_iter().any(|square| position.with(seat, square).threats(seat).count_ones() > 1)
}

pub fn reason(position: &Position, square: Move) -> &'static str {
    let (mover, other) = (position.mover(), position.mover().other());
    let after = position.after(square);
    let threats = after.threats(mover);
    // A threat stops a fork too, if the block that it forces is not itself one.
    let replies = if threats == 0 { after.free() } else { threats };
    let faces_fork = position.threats(other) == 0 && can_fork(position, other, position.free());

    if position.threats(mover) & bit(square) != 0 {
        "wins"
    } else if position.threats(other) & bit(square) != 0 {
        "blocks"
    } else if threats.count_ones() > 1 {
        "fork"
    } else if faces_fork && !can_fork(&after, other, replies) {
        "stops-fork"
    } else if threats != position.threats(mover) {
        "threat"
    } else {
        "quiet"
    }
}
