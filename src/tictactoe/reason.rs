//! Why a square is worth taking, or was a mistake, in terms that a player can check on the board.

use super::Position;
use super::rules::{Squares, bit, each};
use super::threats::{FORK, SEQUENCE, wins_by_threats};
use crate::game::{Move, Seat};

/// Whether one of `squares` would leave `seat` with two ways to win.
fn can_fork(position: &Position, seat: Seat, squares: Squares) -> bool {
    each(squares).any(|square| position.with(seat, square).threats(seat).count_ones() > 1)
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

/// What is wrong with a square that is proven worse than `better`.
pub fn why_mistake(position: &Position, played: Move, better: Move) -> Option<&'static str> {
    let (mover, other) = (position.mover(), position.mover().other());
    let after = position.after(played);
    Some(if position.threats(mover) != 0 {
        "missed-win"
    } else if after.threats(other) != 0 {
        "missed-block"
    } else if wins_by_threats(position, mover, FORK) & bit(better) != 0 {
        "missed-fork"
    } else if wins_by_threats(&after, other, FORK) != 0 {
        "allowed-fork"
    } else if wins_by_threats(position, mover, SEQUENCE) & bit(better) != 0 {
        "missed-threats"
    } else if wins_by_threats(&after, other, SEQUENCE) != 0 {
        "allowed-threats"
    } else {
        return None;
    })
}
