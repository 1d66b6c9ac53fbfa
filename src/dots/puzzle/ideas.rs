//! The ideas that puzzles teach, and which of them each difficulty asks for.

use super::lines::{lines_where, safe_lines};
use crate::effect::{Effect, effect};
use crate::game::names::named_enum;
use crate::grid::{Lines, bit};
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

    /// The lines that carry it out, given those that a greedy player would choose among.
    pub fn lines(self, position: &Position, greedy: Lines) -> Lines {
        let offer = Capturable::of(position).offer;
        // An offer is a puzzle only at its last boxes, where they can be taken or handed back.
        if offer.boxes != offer.price || (offer.boxes > 0) != self.answers_offer() {
            return 0;
        }
        lines_where(position, &|line| match (self, effect(position, line).0) {
            (Self::LastSafeLine, Effect::Safe) => safe_lines(&position.after(line)) == 0,
            (Self::ShortestChain, Effect::GivesOne | Effect::OpensLongChain) => greedy & bit(line) != 0,
            (Self::TakeAll, Effect::Takes)
            | (Self::DeclineTwo, Effect::DeclinesTwo)
            | (Self::DeclineFour, Effect::DeclinesFour)
            | (Self::MiddleCut, Effect::CutsPair)
            | (Self::LoopFirst, Effect::OpensLoop)
            | (Self::Sacrifice, Effect::GivesOne) => true,
            _ => false,
        })
    }
}

/// An idea, and the fewest and the most safe lines that its position may have. With more of them, the chains are less
/// settled, and the player must see further.
#[derive(Clone, Copy)]
pub struct Theme(pub Idea, pub u8, pub u8);

/// The themes of each difficulty.
pub static THEMES: [&[Theme]; 3] = [
    &[
        Theme(Idea::TakeAll, 0, 0),
        Theme(Idea::TakeAll, 1, 3),
        Theme(Idea::ShortestChain, 0, 0),
        Theme(Idea::LastSafeLine, 1, 4),
        Theme(Idea::MiddleCut, 0, 0),
    ],
    &[
        Theme(Idea::LoopFirst, 0, 0),
        Theme(Idea::Sacrifice, 1, 2),
        Theme(Idea::DeclineFour, 0, 0),
        Theme(Idea::MiddleCut, 1, 2),
        Theme(Idea::DeclineTwo, 0, 0),
    ],
    &[
        Theme(Idea::Sacrifice, 7, 12),
        Theme(Idea::Sacrifice, 4, 6),
        Theme(Idea::MiddleCut, 4, 12),
        Theme(Idea::DeclineTwo, 4, 12),
    ],
];
