//! Why a line was a mistake, in terms that a player can check on the board.

use super::effect::Effect::{
    CutsPair, DeclinesFour, DeclinesTwo, GivesOne, Leaves, OffersPair, OpensLongChain, OpensLoop, Safe, Takes,
};
use super::effect::{effect, keeps_control};
use super::rules::Position;
use super::solver::Capturable;
use crate::game::Move;

/// What is wrong with a line that is proven worse than `better`.
pub fn why(position: &Position, played: Move, better: Move) -> Option<&'static str> {
    let ((did, gave), (should, would_give)) = (effect(position, played), effect(position, better));
    let can_decline_after = |line| Capturable::of(&position.after(line)).offer.price > 0;
    Some(match (did, should) {
        (Takes, DeclinesTwo) if keeps_control(position, better) => "took-two",
        (Takes, DeclinesFour) if keeps_control(position, better) => "took-four",
        (Takes, DeclinesTwo | DeclinesFour) => "missed-hand-back",
        (Takes, Takes) if can_decline_after(better) && !can_decline_after(played) => "wrong-order",
        (DeclinesTwo | DeclinesFour, Takes) if keeps_control(position, played) => "declined",
        (Leaves | DeclinesTwo | DeclinesFour, Takes) => "left-boxes",
        (Takes | Leaves | DeclinesTwo | DeclinesFour, _) => return None,
        (Safe, GivesOne | CutsPair | OffersPair) => "missed-sacrifice",
        (OffersPair, CutsPair) => "offered-pair",
        (OpensLongChain, OpensLoop) => "chain-before-loop",
        (OpensLongChain, _) if should != OpensLongChain => "opened-long-chain",
        (OpensLoop, _) if should != OpensLoop => "opened-loop",
        _ if gave <= would_give => return None,
        (GivesOne, Safe) => "gave-box",
        (_, Safe) => "gave-boxes",
        _ => "gave-more",
    })
}
