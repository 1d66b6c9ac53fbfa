//! Perfect play on 3×3, where the whole game can be searched in one step.

use super::Position;
use super::rules::{each, list};
use crate::game::rng::Rng;
use crate::game::search::Finding;
use crate::game::{Move, Status};

const WIN: i32 = 10;

/// The score of a position for the player to move, `depth` moves below the root. Later wins score less and later
/// losses more, so the search wins early and loses late.
fn alpha_beta(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    match position.status() {
        Status::Won(_) => return depth - WIN,
        Status::Drawn => return 0,
        Status::Turn(_) => {}
    }
    let mut untried = position.free();
    while untried != 0 && alpha < beta {
        let square = Move(untried.trailing_zeros() as u8);
        untried &= untried - 1;
        alpha = alpha.max(-alpha_beta(&position.after(square), depth + 1, -beta, -alpha));
    }
    alpha
}

/// Each move gets the full window, so that equal scores really are ties.
fn score(position: &Position, square: Move) -> i32 {
    -alpha_beta(&position.after(square), 1, -WIN, WIN)
}

pub fn finding(position: &Position, square: Move) -> Finding {
    Finding::exact(square, score(position, square).signum() as i8)
}

pub fn findings(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    for square in each(position.free()) {
        findings.push(finding(position, square));
    }
    findings
}

pub fn best(position: &Position, rng: &mut Rng) -> Move {
    rng.pick_best(&list(position.free()), &mut |square| score(position, square))
}
