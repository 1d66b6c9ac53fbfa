//! The words that one game's setups are written in.

use crate::seat::Seat;

pub struct SetupWords {
    /// The words for each seat. The first is the one that is written.
    pub sides: [&'static [&'static str]; 2],
    /// A short setup, for messages.
    pub example: &'static str,
}

impl SetupWords {
    pub fn seat_named(&self, word: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat as usize].contains(&word))
    }

    pub fn name(&self, seat: Seat) -> &'static str {
        self.sides[seat as usize][0]
    }

    /// `first or second`, for messages.
    pub(crate) fn choices(&self) -> String {
        format!("{} or {}", self.name(Seat::First), self.name(Seat::Second))
    }
}
