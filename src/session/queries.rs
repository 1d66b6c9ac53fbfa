//! What can be asked of a session without changing it.

use super::message::Question;
use super::review::Review;
use super::state::Session;
use crate::game::error::{Error, Result};
use crate::game::{Rules, Seat};
use crate::play::attributes::Attributes;
use crate::play::history::History;
use crate::play::marks::{Mark, read_marks};
use crate::play::matches::Match;
use crate::play::progress::Progress;
use crate::play::record;
use crate::play::roster::{Mover, Roster};
use crate::play::settings::Opponent;
use crate::play::tally::{Scorebook, Tally};
use crate::save::store::Address;
use crate::save::trouble::Trouble;

impl Session {
    pub fn rules(&self) -> &'static Rules {
        self.history().rules()
    }

    pub fn attributes(&self) -> &Attributes {
        &self.situation.attributes
    }

    pub fn progress(&self) -> &Progress {
        &self.sitting.progress
    }

    pub fn current(&self) -> &Match {
        &self.progress().current
    }

    pub fn history(&self) -> &History {
        &self.current().history
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn awaits_hint(&self) -> bool {
        self.moment.awaits_hint
    }

    pub fn scorebook(&self) -> &Scorebook {
        self.sitting.sync.scorebook()
    }

    pub fn tally(&self) -> Tally {
        self.scorebook().tally(self.roster().opponent())
    }

    /// Where the match on the board is saved.
    pub fn save_address(&self) -> Option<&Address> {
        self.sitting.sync.address().filter(|_| self.attributes().saves())
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.save_address().and(self.sitting.sync.trouble())
    }

    pub fn failed_retries(&self) -> usize {
        self.failed_retries
    }

    pub(super) fn has_save(&self) -> bool {
        self.attributes().saves() && self.sitting.sync.has_save()
    }

    /// The page's names come first, then those of a record, then those that two players have typed.
    fn names(&self) -> [Option<&String>; 2] {
        let (progress, given) = (self.progress(), &self.attributes().names);
        let is_pair = progress.current.settings.opponent == Opponent::Human;
        let name = |side: usize| {
            let typed = progress.names[side].as_ref().filter(|_| is_pair);
            given[side].as_ref().or(progress.current.names[side].as_ref()).or(typed)
        };
        [name(0), name(1)]
    }

    pub fn roster(&self) -> Roster<'_> {
        let (attributes, computer) = (self.attributes(), self.current().computer());
        if attributes.readonly {
            // A diagram has no computer, and calls its players first and second. Their names keep their seats.
            let mut names = self.names();
            if computer == Some(Seat::First) && matches!(attributes.names, [None, None]) {
                names.swap(0, 1);
            }
            let mut roster = Roster::new(None, names);
            roster.hand_over(Seat::First, Mover::Page);
            roster.hand_over(Seat::Second, Mover::Page);
            return roster;
        }
        let mut roster = Roster::new(computer, self.names());
        match (self.exercise(), attributes.seat) {
            (Some(exercise), _) => roster.hand_over(exercise.learner.other(), Mover::Computer),
            (None, Some(seat)) if computer.is_none() => roster.hand_over(seat.other(), Mover::Page),
            _ => {}
        }
        roster
    }

    fn mover_on_turn(&self) -> Option<Mover> {
        let seat = self.current().status().turn().filter(|_| !self.awaits_puzzle())?;
        Some(if self.miss.is_refuting && self.exercise().is_some() {
            Mover::Computer
        } else {
            self.roster().mover(seat)
        })
    }

    pub fn is_computers_turn(&self) -> bool {
        self.mover_on_turn() == Some(Mover::Computer)
    }

    /// Whether a click on a free line or square would play it.
    pub fn accepts_moves(&self) -> bool {
        self.mover_on_turn() == Some(Mover::Person)
    }

    /// Whether anyone but the computer has moved.
    pub(super) fn has_begun(&self) -> bool {
        let (played, roster) = (self.current(), self.roster());
        played.history.movers()[played.start..].iter().any(|&seat| roster.mover(seat) != Mover::Computer)
    }

    /// Whether the settings on show differ from those of the match.
    pub fn settings_wait(&self) -> bool {
        self.progress().settings != self.current().settings && !self.attributes().readonly
    }

    /// The level of the next match, if `auto` has moved on from this one's.
    pub fn next_level(&self) -> Option<u8> {
        let (played, level) = (self.current(), self.scorebook().level);
        let follows_player = self.progress().settings.level.is_none() && played.status().is_over();
        played.level.filter(|&last| follows_player && last != level).and(Some(level))
    }

    pub fn marks(&self) -> Result<Vec<Mark>> {
        let text = &self.attributes().marks;
        read_marks(self.history(), text).map_err(|fault| Error::bad_setting("marks", text, fault))
    }

    pub fn record(&self) -> String {
        // A diagram has no computer, unless it shows a record that had one.
        let computer = self.current().computer().filter(|_| !self.attributes().readonly || self.shows_record);
        record::write(self.current(), &Roster::new(computer, self.names()))
    }
}
