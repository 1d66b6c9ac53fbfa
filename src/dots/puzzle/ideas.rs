//! The ideas that puzzles teach.

use super::lines::{lines_where, safe_lines};
use crate::effect::{Effect, effect};
use crate::game::names::named_enum;
use crate::grid::{Lines, bit, each};
use crate::rules::Position;
use crate::solver::Capturable;

named_enum! {
    pub enum Idea {
        TakeAll = "take-all",
        DeclineTwo = "decline-two",
        DeclineFour = "decline-four",
        LastSafeLine = "last-safe-line",
        ShortestChain = "shortest-chain",
        MiddleCut = "middle-cut",
        LoopFirst = "loop-first",
        Sacrifice = "sacrifice",
    }
}

impl Idea {
    /// Whether it arises with boxes on offer.
    pub fn answers_offer(self) -> bool {
        matches!(self, Self::TakeAll | Self::DeclineTwo | Self::DeclineFour)
    }

    pub fn needs_loop(self) -> bool {
        matches!(self, Self::DeclineFour | Self::LoopFirst)
    }

    /// The lines that carry it out, given those that a greedy player would choose among.
    pub fn lines(self, position: &Position, greedy: Lines) -> Lines {
        let offer = Capturable::of(position).offer;
        // An offer is a puzzle only at its last boxes, where they can be taken or handed back.
        if offer.boxes != offer.price || (offer.boxes > 0) != self.answers_offer() {
            return 0;
        }
        let has_shorter_chain = |line| {
            let is_shorter = |(does, given)| does != Effect::OpensLoop && given < effect(position, line).1;
            each(greedy).any(|other| is_shorter(effect(position, other)))
        };
        lines_where(position, &|line| match (self, effect(position, line).0) {
            (Self::LoopFirst, Effect::OpensLoop) => has_shorter_chain(line),
            (Self::LastSafeLine, Effect::Safe) => safe_lines(&position.after(line)) == 0,
            (Self::ShortestChain, Effect::GivesOne | Effect::OpensLongChain) => greedy & bit(line) != 0,
            (Self::TakeAll, Effect::Takes)
            | (Self::DeclineTwo, Effect::DeclinesTwo)
            | (Self::DeclineFour, Effect::DeclinesFour)
            | (Self::MiddleCut, Effect::CutsPair)
            | (Self::Sacrifice, Effect::GivesOne) => true,
            _ => false,
        })
    }
}
