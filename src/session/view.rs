//! What can be asked of a session without changing it.

use super::review::Review;
use super::{Question, Session};
use crate::game::search::Finding;
use crate::game::{Rules, Seat};
use crate::play::attributes::Attributes;
use crate::play::history::History;
use crate::play::progress::Progress;
use crate::play::settings::Opponent;
use crate::play::tally::{Player, Tally};
use crate::save::Trouble;

impl Session {
    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&self) -> &History {
        &self.progress.current.record
    }

    pub fn rules(&self) -> &'static Rules {
        self.record().rules()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.keeper.trouble().filter(|_| self.attributes.saves())
    }

    pub fn has_save(&self) -> bool {
        self.attributes.saves() && self.keeper.has_save()
    }

    pub fn awaits_hint(&self) -> bool {
        self.awaits_hint
    }

    /// A diagram has no computer.
    fn computer(&self) -> Option<Seat> {
        self.progress.computer().filter(|_| !self.attributes.readonly)
    }

    pub fn opponent(&self) -> Opponent {
        if self.computer().is_some() { Opponent::Computer } else { Opponent::Human }
    }

    pub fn player(&self, seat: Seat) -> Player {
        Player::at(seat, self.computer())
    }

    pub fn tally(&self) -> Tally {
        self.progress.tallies.of(self.opponent())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer().is_some() && self.computer() == self.record().status().turn()
    }

    /// Whether a click on a free line or square would play it.
    pub fn accepts_moves(&self) -> bool {
        !self.attributes.readonly && !self.record().status().is_over() && !self.is_computers_turn()
    }

    pub fn last_persons_ply(&self) -> Option<usize> {
        let (movers, computer) = (self.record().movers(), self.computer());
        (self.progress.start()..movers.len()).rfind(|&ply| Some(movers[ply]) != computer)
    }

    pub fn can_review(&self) -> bool {
        !self.record().moves().is_empty() && (self.attributes.readonly || self.record().status().is_over())
    }

    /// Where "Play from here" would go back to.
    pub fn ply_to_play_on(&self) -> Option<usize> {
        let playable = self.progress.start()..self.record().moves().len();
        self.progress.review_ply.filter(|ply| !self.attributes.readonly && playable.contains(ply))
    }

    /// Whether the settings on show differ from those of the match.
    pub fn settings_wait(&self) -> bool {
        self.progress.settings != self.progress.current.settings
    }

    /// The match as far as the board shows it, which in a review may not be to its end.
    pub fn shown(&self) -> History {
        self.record().at(self.progress.review_ply.unwrap_or(self.record().moves().len()))
    }

    /// What is proven of each legal move on the board, if the review shows that and it has been found.
    pub fn results(&self) -> Option<&[Finding]> {
        let (ply, findings) = self.review.analysis.as_ref()?;
        (self.review.shows_results && self.progress.review_ply == Some(*ply)).then_some(findings)
    }
}
