//! Takes an input through a session: read the store, change the match, write the store, and ask for the next search.

use super::message::{Effects, Event, Input, Question};
use super::state::{Readiness, Session};
use crate::game::error::Result;
use crate::game::search::Finding;
use crate::save::board_format::fingerprint;
use crate::save::store::Store;
use crate::save::trouble::Trouble;

/// What the page knew before an input. It is told of whatever differs afterwards.
#[derive(Default)]
pub(super) struct Known {
    pub trouble: Option<Trouble>,
    pub step: Option<usize>,
    pub values: Option<Vec<Finding>>,
}

impl Session {
    pub fn handle(&mut self, mut input: Input, store: &dyn Store) -> Effects {
        let mut known = Known { trouble: self.trouble(), step: self.review().step(), values: self.values() };
        if let Input::Configure(situation) = input {
            // A move in another tab decides whether a daily puzzle is in play.
            if situation.today != self.situation.today {
                self.follow_other_tabs(store);
            }
            self.configure(*situation, store);
            input = Input::Refresh;
        }
        self.follow_other_tabs(store);
        self.renew_jobs();

        let before = fingerprint(self.board());
        let is_retry = matches!(input, Input::RetrySave | Input::DiscardSave);
        let outcome = self.dispatch(input, store);
        self.effects.refusal = outcome.and(self.judge_without_search()).err();
        self.save(store, fingerprint(self.board()) != before, is_retry);
        // A failed attempt to recover is news, even though the trouble is the same.
        known.trouble.take_if(|_| is_retry);
        self.finish(known)
    }

    pub(super) fn finish(&mut self, known: Known) -> Effects {
        if let Readiness::Untold { restored } = self.state.readiness
            && !self.awaits_puzzle()
        {
            self.state.readiness = Readiness::Told;
            self.effects.events.insert(0, Event::Ready { restored });
        }
        if let Some(trouble) = self.trouble()
            && known.trouble.map(Trouble::for_page) != Some(trouble.for_page())
        {
            self.tell(Event::Error(trouble.error()));
        }
        if !self.can_review() {
            self.state.board.review_mut().abandon();
        }
        if self.review().step() != known.step {
            self.tell(Event::Step { ply: self.review().step() });
        }
        if self.values() != known.values {
            self.tell(Event::Values);
        }
        if self.board().awaits_hint() && self.is_computers_turn() {
            self.state.board.dismiss_hint();
        }
        self.renew_jobs();
        std::mem::take(&mut self.effects)
    }

    fn dispatch(&mut self, input: Input, store: &dyn Store) -> Result<()> {
        match input {
            Input::Configure(_) | Input::Refresh => {}
            Input::Play(text, source) => self.play(&text, source)?,
            Input::Set(setting, text) => self.set(setting, text)?,
            Input::Choose(changes, names) => self.choose(&changes, names)?,
            Input::Name(side, text) => self.type_name(side, &text)?,
            Input::Undo => self.rewind_to(self.ply_to_undo())?,
            Input::Hint => self.ask_for_hint()?,
            Input::DismissHint => self.state.board.dismiss_hint(),
            Input::NoteHelp => self.note_help(),
            Input::NewGame => self.carry_out(Question::NewGame, store)?,
            Input::ResetTally => self.carry_out(Question::ResetTally, store)?,
            Input::ClearSaved => self.carry_out(Question::DeleteSave, store)?,
            Input::Resign(player) => self.resign(player.as_deref())?,
            Input::Load(text) => self.load(&text)?,
            Input::Ask(question) if self.is_at_stake(question) => self.state.question = Some(question),
            Input::Ask(question) => self.carry_out(question, store)?,
            Input::Reply(is_yes) => {
                if let (Some(question), true) = (self.state.question.take(), is_yes) {
                    self.carry_out(question, store)?;
                }
            }

            Input::Review => self.review_mut()?.await_proofs(),
            Input::OpenReview => self.open_review()?,
            Input::ShowPly(Some(ply)) => self.review_mut()?.show(ply)?,
            Input::ShowPly(None) => self.state.board.review_mut().close(),
            Input::ToggleValues => self.toggle_values()?,
            Input::PlayLine(count) => self.play_line(count)?,
            Input::PlayOn => self.play_on()?,
            Input::RetryMistake => self.retry_mistake()?,
            Input::BackToMatch => self.back_to_match()?,

            Input::TryAgain => self.rewind_to(self.missed_ply())?,
            Input::Restart => self.rewind_to(self.attempt().map(|attempt| attempt.exercise().from))?,
            Input::Refute => self.refute()?,
            Input::GiveUp => self.give_up()?,
            Input::PlayAnswer => self.play_answer()?,

            Input::RetrySave => self.retry_save(),
            Input::DiscardSave => self.discard_save(store)?,
            Input::Answer(ticket, findings) => self.answer(ticket, &findings)?,
        }
        Ok(())
    }

    fn carry_out(&mut self, question: Question, store: &dyn Store) -> Result<()> {
        self.state.question = None;
        match question {
            Question::NewGame => self.start_next(),
            Question::ResetTally => self.reset_tally(),
            Question::Resign => self.resign(None)?,
            Question::DeleteSave => self.delete_save(store)?,
        }
        Ok(())
    }
}
