//! What a line does at once, in the words that players use.

use super::grid::{bit, each};
use super::rules::Position;
use super::solver::Capturable;
use crate::game::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Takes,
    /// Hands back the last two boxes of a chain.
    DeclinesTwo,
    /// Hands back the last four boxes of a loop.
    DeclinesFour,
    /// Leaves boxes on offer in any other way.
    Leaves,
    Safe,
    GivesOne,
    /// Gives two boxes by the line between them, so that they cannot be handed back.
    CutsPair,
    /// Gives two boxes from one end.
    OffersPair,
    OpensLongChain,
    OpensLoop,
}

impl Effect {
    /// Whether the line opens a long chain or a loop, which gives the other player control.
    pub fn is_long_opening(self) -> bool {
        matches!(self, Self::OpensLongChain | Self::OpensLoop)
    }
}

/// The effect of an undrawn line, and how many boxes it lets the other player take.
pub fn effect(position: &Position, line: Move) -> (Effect, u8) {
    if position.finished_by(line).next().is_some() {
        return (Effect::Takes, 0);
    }
    let (before, given) = (Capturable::of(position), Capturable::of(&position.after(line)).offer);
    let effect = match (before.offer.boxes, given.boxes, given.price) {
        (0, 0, _) => Effect::Safe,
        (0, 1, _) => Effect::GivesOne,
        (0, 2, 0) => Effect::CutsPair,
        (0, 2, _) => Effect::OffersPair,
        (0, _, 4) => Effect::OpensLoop,
        (0, ..) => Effect::OpensLongChain,
        _ if before.sensible_lines(position) & bit(line) == 0 => Effect::Leaves,
        (2, ..) => Effect::DeclinesTwo,
        _ => Effect::DeclinesFour,
    };
    (effect, given.boxes)
}

/// Whether a line that hands boxes back keeps control: whoever takes them must then open a long chain or a loop.
pub fn keeps_control(position: &Position, declining: Move) -> bool {
    let (rest, _) = position.after(declining).after_captures();
    rest.undrawn() != 0 && each(rest.undrawn()).all(|line| effect(&rest, line).0.is_long_opening())
}
