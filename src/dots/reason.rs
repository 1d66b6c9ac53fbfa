//! Why a line is worth drawing, in terms that a player can check on the board.

use super::Position;
use super::grid::each;
use crate::game::Move;

/// Takes every box on offer, and every box that this opens. Returns how many, and what is left.
fn take_all(position: &Position) -> (u8, Position) {
    let mut rest = *position;
    while let Some(line) = rest.capture() {
        rest = rest.after(line);
    }
    let taker = position.mover();
    (rest.score(taker) - position.score(taker), rest)
}

pub fn reason(position: &Position, line: Move) -> &'static str {
    if position.finished_by(line).next().is_some() {
        return "takes-box";
    }
    let after = position.after(line);
    let (given, rest) = take_all(&after);
    if given == 0 {
        return "safe";
    }
    let (on_offer, _) = take_all(position);
    if on_offer == 0 {
        let is_least = each(position.undrawn()).all(|other| take_all(&position.after(other)).0 >= given);
        return if is_least { "gives-least" } else { "sacrifice" };
    }
    // Control is kept when the boxes are left in pairs, which cannot be handed back, and whoever takes them must
    // then open something else.
    let pairs = each(after.undrawn()).filter(|&shared| after.finished_by(shared).count() == 2).count();
    let must_open = rest.undrawn() != 0 && !each(rest.undrawn()).any(|other| rest.is_safe(other));
    match (given, pairs) {
        (2, 1) if given == on_offer && must_open => "declines-two",
        (4, 2) if given == on_offer && must_open => "declines-four",
        _ => "sacrifice",
    }
}
