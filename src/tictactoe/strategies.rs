//! Easy and Medium: the opponents that can be beaten.

use super::Position;
use super::rules::{Squares, list};
use crate::game::Move;
use crate::game::rng::Rng;

/// Any free square.
pub fn easy(position: &Position, rng: &mut Rng) -> Move {
    rng.pick(&list(position.free()))
}

/// Wins, else blocks, else takes the centre, else any square.
pub fn medium(position: &Position, rng: &mut Rng) -> Move {
    let mover = position.mover();
    let mut squares = position.threats(mover);
    for next_best in [position.threats(mover.other()), centre(position) & position.free(), position.free()] {
        if squares == 0 {
            squares = next_best;
        }
    }
    rng.pick(&list(squares))
}

/// The middle square, or the middle four on 4×4.
pub fn centre(position: &Position) -> Squares {
    let side = position.side();
    let (low, high) = ((side - 1) / 2, side / 2);
    let columns = 1 << low | 1 << high;
    columns << (low * side) | columns << (high * side)
}
