//! Easy and Medium: the opponents that can be beaten.

use super::Position;
use super::rules::{Squares, bit, list};
use crate::game::Move;
use crate::game::rng::Rng;

/// Any free square.
pub fn easy(position: &Position, rng: &mut Rng) -> Move {
    rng.pick(&list(position.free()))
}

/// Wins, else blocks, else takes the centre, else any square.
pub fn medium(position: &Position, rng: &mut Rng) -> Move {
    let mover = position.mover();
    let wishes =
        [position.threats(mover), position.threats(mover.other()), centre(position) & position.free()];
    rng.pick(&list(wishes.into_iter().find(|&squares| squares != 0).unwrap_or(position.free())))
}

/// The middle square, or the middle four on 4×4.
pub fn centre(position: &Position) -> Squares {
    let side = position.side();
    let (low, high) = ((side - 1) / 2, side / 2);
    [(low, low), (low, high), (high, low), (high, high)]
        .iter()
        .fold(0, |all, (x, y)| all | bit(Move(y * side + x)))
}
