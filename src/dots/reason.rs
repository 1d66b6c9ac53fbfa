//! Why a line is worth drawing, in terms that a player can check on the board.

use super::effect::{Effect, effect, keeps_control};
use super::grid::each;
use super::rules::Position;
use crate::game::Move;

pub fn reason(position: &Position, line: Move) -> &'static str {
    let (does, given) = effect(position, line);
    match does {
        Effect::Takes => "takes-box",
        Effect::Safe => "safe",
        Effect::DeclinesTwo if keeps_control(position, line) => "declines-two",
        Effect::DeclinesFour if keeps_control(position, line) => "declines-four",
        // Where there is a box to take, taking it gives less.
        _ if each(position.undrawn()).all(|other| effect(position, other).1 >= given) => "gives-least",
        _ => "sacrifice",
    }
}
