//! Wins that leave the other player no choice.

use super::rules::{Position, Squares, bit, each, first};
use crate::game::Seat;

/// How many marks it takes to win by a fork: the fork, and the row.
pub const FORK: u8 = 2;

/// And by the longest run of threats that is looked for: three threats, a fork and the row.
pub const SEQUENCE: u8 = 5;

/// The squares with which `seat`, were it on turn, would win within so many `marks` of its own, each a threat.
pub fn wins_by_threats(position: &Position, seat: Seat, marks: u8) -> Squares {
    let mut wins = position.threats(seat);
    if wins != 0 || marks < FORK {
        return wins;
    }
    for square in each(position.free()) {
        let after = position.with(seat, square);
        let threats = after.threats(seat);
        // Blocking one of two threats leaves the other, so a fork needs no case of its own.
        let is_won = threats != 0
            && after.threats(seat.other()) == 0
            && wins_by_threats(&after.with(seat.other(), first(threats)), seat, marks - 1) != 0;
        if is_won {
            wins |= bit(square);
        }
    }
    wins
}
