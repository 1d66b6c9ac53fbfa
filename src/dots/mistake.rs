//! Why a line was a mistake, in terms that a player can check on the board.

use super::effect::Effect::{
    CutsPair, DeclinesFour, DeclinesTwo, GivesOne, Leaves, OffersPair, OpensLongChain, OpensLoop, Safe, Takes,
};
use super::effect::effect;
use super::rules::Position;
use crate::game::Move;

/// What is wrong with a line that is proven worse than `better`.
pub fn why(position: &Position, played: Move, better: Move) -> Option<&'static str> {
    let ((did, gave), (should, would_give)) = (effect(position, played), effect(position, better));
    Some(match (did, should) {
        (Takes, DeclinesTwo) => "took-two",
        (Takes, DeclinesFour) => "took-four",
        (DeclinesTwo | DeclinesFour, Takes) => "declined",
        (Leaves, Takes) => "left-boxes",
        (Takes | Leaves | DeclinesTwo | DeclinesFour, _) => return None,
        (Safe, GivesOne | CutsPair | OffersPair) => "missed-sacrifice",
        (OffersPair, CutsPair) => "offered-pair",
        (OpensLongChain, OpensLoop) => "chain-before-loop",
        (OpensLongChain, _) if should != OpensLongChain => "opened-long-chain",
        (OpensLoop, _) if should != OpensLoop => "opened-loop",
        _ if gave <= would_give => return None,
        (_, Safe) => "gave-boxes",
        _ => "gave-more",
    })
}
