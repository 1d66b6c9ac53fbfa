//! Moves, undo, hints, resigning, and the start of a match.

use super::message::{Event, Question, Source};
use super::state::{Session, State};
use crate::game::Move;
use crate::game::error::{Code, Error, Result};
use crate::game::notation::read_move;
use crate::game::search::Finding;
use crate::play::board::Board;
use crate::play::dealer::{Circumstances, Dealer};
use crate::play::matches::Maker;
use crate::play::record;

impl Session {
    /// Drops the jobs and any question that were about the position before.
    pub(super) fn position_changed(&mut self) {
        self.state.jobs.clear();
        self.state.question = self.state.question.filter(|&question| self.is_at_stake(question));
    }

    /// Another match is on the board. The start of a puzzle is told once it has been made.
    pub(super) fn board_replaced(&mut self) {
        self.state.jobs.clear();
        self.state.question = None;
        if !self.awaits_puzzle() {
            self.tell(Event::Start);
        }
    }

    /// Lets the dealer put a match on the board.
    pub(super) fn deal(&mut self, deal: impl FnOnce(&mut Dealer, Circumstances, &mut Board)) {
        let given = Circumstances {
            rules: self.rules(),
            attributes: &self.situation.attributes,
            today: self.situation.today,
            auto_level: self.scorebook().level,
        };
        let State { dealer, board, .. } = &mut self.state;
        deal(dealer, given, board);
    }

    fn check_under_way(&self) -> Result<()> {
        if self.played().status().is_over() {
            Err(Error::game_over())
        } else if self.awaits_puzzle() {
            Err(Code::Unavailable.because("the puzzle is being made: wait for its gamestart event"))
        } else {
            Ok(())
        }
    }

    fn check_turn(&self) -> Result<()> {
        self.check_under_way()?;
        if self.is_computers_turn() {
            return Err(Code::NotYourTurn.because("the computer is to move: wait for its gamemove event"));
        }
        Ok(())
    }

    pub(super) fn play(&mut self, text: &str, source: Source) -> Result<()> {
        let is_try = if source == Source::User { self.can_try() } else { self.is_analysing() };
        if is_try {
            return self.try_move(read_move(self.shown().game(), text)?, source);
        }
        if source == Source::User && !self.accepts_moves() {
            return Err(Code::NotYourTurn.because("the board takes no moves now"));
        }
        self.check_turn()?;
        let at = read_move(self.history().game(), text)?;
        self.make_move(at, source)?;
        // Once an exercise is decided, no later move changes its verdict.
        if let Some(attempt) = self.attempt().filter(|attempt| attempt.is_decided()) {
            self.tell(Event::Verdict { verdict: attempt.verdict(), at });
        }
        self.state.question = None;
        self.state.binding.note_played();
        Ok(())
    }

    pub(super) fn make_move(&mut self, at: Move, source: Source) -> Result<()> {
        let mover = self.played().status().turn().ok_or_else(Error::game_over)?;
        let boxes = self.history().game().captures(at);
        let maker = if source == Source::Computer { Maker::Computer } else { Maker::Person };
        self.state.board.play(at, maker, self.names())?;
        self.tell(Event::Move { at, player: self.roster().player(mover), boxes, source });
        self.position_changed();
        if self.played().status().is_over() {
            self.count_match();
        }
        Ok(())
    }

    /// Without a `player`, it is the one person at this device who resigns, or else whoever is on turn.
    pub(super) fn resign(&mut self, player: Option<&str>) -> Result<()> {
        let roster = self.roster();
        let named = player
            .map(|text| roster.seat_of(text).map_err(|cause| Error::bad_setting("player", text, cause)));
        let loser = named.transpose()?.or(roster.sole_person()).or(self.played().status().turn());
        self.check_under_way()?;
        self.state.board.resign(loser.ok_or_else(Error::game_over)?, self.names())?;
        self.position_changed();
        self.count_match();
        self.state.binding.note_played();
        Ok(())
    }

    pub(super) fn rewind_to(&mut self, ply: Option<usize>) -> Result<()> {
        let ply = ply.ok_or_else(|| Code::Unavailable.because("there is no move to undo"))?;
        self.tell_undo(ply);
        self.state.board.rewind(ply);
        Ok(())
    }

    /// A person is taking the moves after `ply` off the board.
    pub(super) fn tell_undo(&mut self, ply: usize) {
        self.tell(Event::Undo { moves: self.history().moves()[ply..].to_vec() });
        self.state.jobs.clear();
        self.state.question = None;
        self.state.binding.note_played();
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<()> {
        self.check_turn()?;
        self.state.board.ask_for_hint();
        if self.board().hint().is_some() {
            self.tell(Event::Hint);
        }
        Ok(())
    }

    /// What comes after the end has not helped.
    pub(super) fn note_help(&mut self) {
        if !self.board().round().is_finished() {
            self.state.board.note_help();
            self.state.binding.note_played();
        }
    }

    pub(super) fn show_hint(&mut self, hint: Finding) {
        self.state.board.show_hint(hint);
        self.tell(Event::Hint);
        // Help with an exercise must outlive a reload, even before the first move.
        if self.attempt().is_some() {
            self.state.binding.note_played();
        }
    }

    pub(super) fn start_next(&mut self) {
        self.deal(Dealer::start_next);
        self.board_replaced();
    }

    pub(super) fn load(&mut self, text: &str) -> Result<()> {
        let played = record::read(self.rules(), text).map_err(|cause| Error::bad_record(text, cause))?;
        self.deal(|dealer, given, board| dealer.open_record(given, board, played));
        self.board_replaced();
        self.state.binding.note_played();
        Ok(())
    }

    /// Whether doing this unasked could lose something.
    pub(super) fn is_at_stake(&self, question: Question) -> bool {
        let is_over = self.played().status().is_over();
        match question {
            Question::NewGame => {
                let is_contest = self.attempt().is_none() && self.board().main_round().attempt().is_none();
                self.rules().guards_matches && self.board().has_begun() && !is_over && is_contest
            }
            Question::Resign => !is_over,
            Question::ResetTally | Question::DeleteSave => true,
        }
    }
}
