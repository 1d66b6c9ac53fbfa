//! Takes an input through a session: read the store, change the match, write the store, and ask for the next search.

use super::message::{Effects, Event, Input, Question};
use super::state::{Claim, Session, Sitting};
use crate::game::error::{Code, Result};
use crate::save::match_format;
use crate::save::state::Signal;
use crate::save::store::Store;
use crate::save::sync::fingerprint;
use crate::save::trouble::Trouble;

impl Session {
    pub fn handle(&mut self, input: Input, store: &dyn Store) -> Effects {
        let (trouble, review_ply) = (self.trouble(), self.progress().review_ply);
        let input = match input {
            Input::Configure(situation) => {
                self.configure(*situation, store);
                Input::Refresh
            }
            input => input,
        };
        if self.attributes().saves() {
            self.follow_tab(store);
        }
        self.renew_job();

        let before = fingerprint(self.progress());
        let recovers = matches!(input, Input::RetrySave | Input::DiscardSave);
        self.effects.refusal = self.dispatch(&input, store).err();
        self.judge(None);
        let (rules, ours) = (self.rules(), match_format::write_progress(self.progress()));
        let after = fingerprint(self.progress());
        if after != before {
            self.sitting.sync.signal(Signal::Changed);
        }
        self.effects.wrote |= self.attributes().saves() && self.sitting.sync.push(rules, store, ours, after);

        self.failed_retries =
            if self.trouble().is_some() { self.failed_retries + usize::from(recovers) } else { 0 };
        if recovers && self.trouble().is_none() {
            self.tell(Event::SaveRecovered);
        }
        // A failed attempt to recover is news, even though the trouble is the same.
        self.finish(trouble.filter(|_| !recovers), review_ply)
    }

    /// Tells of whatever differs from the trouble and the place in the review that the page knows.
    pub(super) fn finish(&mut self, trouble: Option<Trouble>, review_ply: Option<usize>) -> Effects {
        if !self.awaits_puzzle()
            && let Some(restored) = self.unready.take()
        {
            self.effects.events.insert(0, Event::Ready { restored });
        }
        if let Some(now) = self.trouble()
            && trouble.is_none_or(|known| known.for_page() != now.for_page())
        {
            self.tell(Event::Error(now.error()));
        }
        if !self.can_review() {
            (self.review.is_awaited, self.sitting.progress.review_ply) = (false, None);
        }
        if self.progress().review_ply != review_ply {
            self.tell(Event::Step { ply: self.progress().review_ply });
        }
        self.moment.awaits_hint &= !self.is_computers_turn();
        self.renew_job();
        std::mem::take(&mut self.effects)
    }

    /// Looks at the store, and takes over another tab's match in silence.
    fn follow_tab(&mut self, store: &dyn Store) {
        let (stage, review_ply) = (self.current().stage(), self.progress().review_ply);
        self.sitting.sync.pull(store, &mut self.sitting.progress);
        self.sitting.progress.review_ply = review_ply;
        if self.current().stage() != stage {
            self.forget_position();
            (self.sitting.progress.review_ply, self.moment.is_followed) = (None, true);
            self.miss = Default::default();
        }
    }

    /// A person has done something worth saving.
    pub(super) fn played(&mut self) {
        if self.sitting.claim != Claim::Detached {
            self.sitting.claim = Claim::InPlay;
            self.sitting.sync.signal(Signal::Played);
        }
    }

    fn dispatch(&mut self, input: &Input, store: &dyn Store) -> Result<()> {
        match *input {
            Input::Configure(_) | Input::Refresh => {}
            Input::Play(ref text, source) => self.play(text, source)?,
            Input::Set(setting, ref text) => self.set(setting, text)?,
            Input::Name(side, ref text) => self.name(side, text)?,
            Input::Undo => self.undo()?,
            Input::Hint => self.hint()?,
            Input::DismissHint => (self.sitting.progress.hint, self.moment.awaits_hint) = (None, false),
            Input::NewGame => self.carry_out(Question::NewGame, store)?,
            Input::ResetTally => self.carry_out(Question::ResetTally, store)?,
            Input::Resign(ref player) => self.resign(player.as_deref())?,
            Input::Load(ref text) => self.load(text)?,
            Input::Ask(question) if self.is_at_stake(question) => self.question = Some(question),
            Input::Ask(question) => self.carry_out(question, store)?,
            Input::Reply(yes) => {
                if let Some(question) = self.question.take().filter(|_| yes) {
                    self.carry_out(question, store)?;
                }
            }

            Input::Review => self.await_review()?,
            Input::OpenReview => self.open_review()?,
            Input::ShowPly(ply) => self.show_ply(ply)?,
            Input::ToggleResults => self.toggle_results()?,
            Input::PlayOn => self.rewind_to(self.ply_to_play_on())?,
            Input::RetryMistake => self.retry_mistake()?,

            Input::TryAgain => self.rewind_to(self.missed_ply())?,
            Input::Restart => self.rewind_to(self.exercise().map(|exercise| exercise.from))?,
            Input::Refute => self.miss.is_refuting = self.missed_ply().is_some(),
            Input::GiveUp => self.give_up()?,

            Input::RetrySave if self.trouble().is_none_or(Trouble::is_unreadable) => {}
            Input::RetrySave => self.sitting.sync.signal(Signal::Insisted),
            // Another tab may have replaced the bad save since the notice was drawn.
            Input::DiscardSave if !self.trouble().is_some_and(Trouble::is_unreadable) => {}
            Input::DiscardSave => self.delete_save(store, Signal::Moved)?,
            Input::ClearSaved => self.delete_save(store, Signal::Deleted)?,
            Input::Answer(ticket, ref findings) => self.answer(ticket, findings),
        }
        Ok(())
    }

    fn carry_out(&mut self, question: Question, store: &dyn Store) -> Result<()> {
        self.question = None;
        match question {
            Question::NewGame => self.start_next(),
            Question::ResetTally => self.reset_tally(),
            Question::Resign => self.resign(None)?,
            // The player means all of it to go, so what is left on screen must not come back with the next move.
            Question::DeleteSave => {
                self.delete_save(store, Signal::Deleted)?;
                self.sitting.sync.forget_scores();
                self.sitting.progress.names = Default::default();
            }
        }
        Ok(())
    }

    fn delete_save(&mut self, store: &dyn Store, signal: Signal) -> Result<()> {
        if self.attributes().saves() {
            let Sitting { sync, progress, .. } = &mut self.sitting;
            sync.delete(store, self.situation.former_key.as_deref(), progress)
                .map_err(|_| Code::StorageFailed.because("storage is blocked"))?;
            sync.signal(signal);
            self.effects.wrote = true;
        }
        if signal == Signal::Deleted {
            self.tell(Event::SaveDeleted);
        }
        Ok(())
    }
}
