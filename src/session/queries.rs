//! What can be asked of a session without changing it.

use super::message::Question;
use super::state::Session;
use crate::game::error::{Error, Result};
use crate::game::{Move, Rules, Seat};
use crate::play::attempt::{Attempt, Verdict};
use crate::play::attributes::Attributes;
use crate::play::board::Board;
use crate::play::dealer::Circumstances;
use crate::play::game_attributes::Activity;
use crate::play::history::History;
use crate::play::marks::{Mark, read_marks};
use crate::play::matches::Match;
use crate::play::record;
use crate::play::review::Review;
use crate::play::roster::{Mover, Roster, names_in};
use crate::play::round::Mode;
use crate::play::settings::{Opponent, Settings};
use crate::play::tally::{Scorebook, Tally};
use crate::play::text::Names;
use crate::save::store::Address;
use crate::save::sync::SaveSync;
use crate::save::trouble::Trouble;

impl Session {
    pub fn rules(&self) -> &'static Rules {
        self.history().rules()
    }

    pub fn attributes(&self) -> &Attributes {
        &self.situation.attributes
    }

    pub fn board(&self) -> &Board {
        &self.state.board
    }

    pub fn played(&self) -> &Match {
        self.board().played()
    }

    pub fn history(&self) -> &History {
        self.played().history()
    }

    pub fn review(&self) -> &Review {
        self.board().review()
    }

    pub fn question(&self) -> Option<Question> {
        self.state.question
    }

    pub fn sync(&self) -> &SaveSync {
        self.state.binding.sync()
    }

    pub fn scorebook(&self) -> &Scorebook {
        self.sync().scorebook()
    }

    pub fn tally(&self) -> Tally {
        self.scorebook().tally(&self.players().rivals())
    }

    /// Where the match on the board is saved.
    pub fn save_address(&self) -> Option<&Address> {
        if self.attributes().saves() { self.sync().address() } else { None }
    }

    /// The key that no identical board may take.
    pub fn held_key(&self) -> Option<&str> {
        self.state.binding.held_key()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.save_address().and(self.sync().trouble())
    }

    pub(super) fn circumstances(&self) -> Circumstances<'_> {
        let (attributes, today) = (self.attributes(), self.situation.today);
        Circumstances { rules: self.rules(), attributes, today, auto_level: self.scorebook().level }
    }

    fn names_of(&self, played: &Match) -> Names {
        names_in(played, &self.attributes().names, self.board().choices().names())
    }

    pub(super) fn names(&self) -> Names {
        self.names_of(self.played())
    }

    /// Who plays each seat now.
    pub fn roster(&self) -> Roster {
        let (attributes, played, mut names) = (self.attributes(), self.played(), self.names());
        if !attributes.readonly {
            let roster = Roster::of_board(played, names, attributes.own_side);
            return if self.is_analysing() { roster.in_analysis() } else { roster };
        }
        let Some(computer) = played.computer() else { return Roster::of_diagram(played.side_one(), names) };
        // A diagram's players are in the order of their seats, and the match's own names must keep theirs.
        if computer == Seat::First && attributes.names == Names::default() {
            names.swap(0, 1);
        }
        Roster::of_diagram(Seat::First, names)
    }

    /// The two whose match it is, even where the computer now stands in for one of them.
    pub fn players(&self) -> Roster {
        if self.attributes().readonly { self.roster() } else { Roster::of_match(self.played(), self.names()) }
    }

    fn mover_on_turn(&self) -> Option<Mover> {
        self.board().round().mover_on_turn(&self.roster())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.mover_on_turn() == Some(Mover::Computer)
    }

    /// Whether a click on a free line or square would play it.
    pub fn accepts_moves(&self) -> bool {
        self.mover_on_turn() == Some(Mover::Person) || self.can_try()
    }

    pub fn ply_to_undo(&self) -> Option<usize> {
        self.board().round().ply_to_undo(&self.roster())
    }

    /// A diagram sets no exercise.
    pub fn attempt(&self) -> Option<&Attempt> {
        if self.attributes().readonly { None } else { self.board().round().attempt() }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.attempt().map(Attempt::verdict)
    }

    /// The ply of the move that missed the goal.
    pub fn missed_ply(&self) -> Option<usize> {
        self.attempt()?.missed_ply(self.played())
    }

    /// The position and the move of the answer to an exercise that has been given up.
    pub fn answer_to_show(&self) -> Option<(usize, Move)> {
        self.attempt()?.answer(self.played())
    }

    /// Whether the board is one for exercises, and not one for matches that has a mistake to retry.
    pub fn sets_exercises(&self) -> bool {
        let is_authored =
            matches!(self.attributes().game.activity, Activity::Goal(_) | Activity::Puzzles(..));
        is_authored && !matches!(self.board().main_round().mode(), Mode::Contest)
    }

    pub fn awaits_puzzle(&self) -> bool {
        self.board().round().awaits_puzzle()
            && matches!(self.attributes().game.activity, Activity::Puzzles(..))
    }

    /// Whether a new match would be another puzzle, and not this one again.
    pub fn has_next_puzzle(&self) -> bool {
        self.circumstances().has_next_puzzle(self.board().main_round())
    }

    /// What the Settings panel holds.
    pub fn settings_on_show(&self) -> Settings {
        self.attributes().narrow(self.board().choices().settings())
    }

    /// Whether someone has chosen other settings or names than those of the match.
    pub fn settings_wait(&self) -> bool {
        let (choices, played) = (self.board().choices(), self.played());
        let is_renamed = |side: usize| {
            let typed = &choices.names()[side];
            self.attributes().names[side].is_none() && typed.is_some() && *typed != played.names()[side]
        };
        let has_new_names = played.is_signed()
            && played.terms().settings.opponent == Opponent::Human
            && (is_renamed(0) || is_renamed(1));
        let has_settings = !self.attributes().readonly && !self.attributes().game.is_analysis;
        // A match that `sizes` or `strategies` has ceased to allow is no choice of the visitor's.
        let has_new_settings =
            ![choices.settings(), self.settings_on_show()].contains(&played.terms().settings);
        (has_new_settings || has_new_names) && has_settings
    }

    /// The level of the next match, if `auto` has moved on from this one's.
    pub fn next_level(&self) -> Option<u8> {
        let (played, level) = (self.played(), self.scorebook().level);
        let follows_player = self.board().choices().settings().level.is_none() && played.status().is_over();
        (follows_player && played.terms().level? != level).then_some(level)
    }

    pub fn marks(&self) -> Result<Vec<Mark>> {
        let text = &self.attributes().marks;
        read_marks(self.history(), text).map_err(|cause| Error::bad_setting("marks", text, cause))
    }

    pub fn record(&self) -> String {
        let played = self.played();
        // A diagram has no computer, unless it shows a record that had one.
        if self.attributes().readonly && !played.terms().is_from_record {
            return record::write(played, &self.roster());
        }
        record::write(played, &Roster::of_record(played, self.names()))
    }

    /// The record of the match that a side line has left.
    pub fn original_record(&self) -> Option<String> {
        let played = self.board().original()?.round.played();
        Some(record::write(played, &Roster::of_record(played, self.names_of(played))))
    }
}
