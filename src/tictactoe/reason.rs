//! Why a square is worth taking, or was a mistake, in terms that a player can check on the board.

use super::Position;
use super::rules::{bit, each, first};
use super::threats::{FORK, SEQUENCE, wins_by_threats};
use crate::game::{Move, Seat};

/// Whether a square would leave `seat` with two ways to win.
fn can_fork(position: &Position, seat: Seat) -> bool {
    each(position.free()).any(|square| position.with(seat, square).threats(seat).count_ones() > 1)
}

/// Whether a square leaves the other player with no row to complete and no fork to make.
///
/// A threat only puts a fork off by a move, so it counts only if the fork can still be stopped after the forced block.
fn stops_forks(position: &Position, square: Move) -> bool {
    let (mover, after) = (position.mover(), position.after(square));
    let threats = after.threats(mover);
    match threats.count_ones() {
        _ if after.threats(mover.other()) != 0 => false,
        0 => !can_fork(&after, mover.other()),
        1 => {
            let blocked = after.after(first(threats));
            blocked.free() == 0 || each(blocked.free()).any(|next| stops_forks(&blocked, next))
        }
        _ => true,
    }
}

pub fn reason(position: &Position, square: Move) -> &'static str {
    let (mover, other) = (position.mover(), position.mover().other());
    let after = position.after(square);
    let threats = after.threats(mover);
    // With a row ready for either player, the match ends before any fork matters.
    let is_calm = position.threats(mover) | position.threats(other) == 0;

    if position.threats(mover) & bit(square) != 0 {
        "wins"
    } else if position.threats(other) & bit(square) != 0 {
        "blocks"
    } else if is_calm && threats.count_ones() > 1 {
        "fork"
    } else if is_calm && can_fork(position, other) && stops_forks(position, square) {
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
