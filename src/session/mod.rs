//! One element's play, from input to events, with no page and no clock.

mod jobs;
mod message;
mod play;
pub mod review;
mod view;

pub use message::{Event, Input, Job, Question, Source, Step};

use crate::game::Rules;
use crate::game::error::{Code, Error, Result};
use crate::game::rng::Rng;
use crate::play::attributes::{Attributes, Control};
use crate::play::json::Json;
use crate::play::progress::{Match, Progress};
use crate::play::settings::{First, Setup};
use crate::play::tally::Tallies;
use crate::save::{Keeper, Store, Trouble, format};
use review::Review;

pub struct Session {
    attributes: Attributes,
    progress: Progress,
    keeper: Keeper,
    review: Review,
    question: Option<Question>,
    awaits_hint: bool,
    /// Whether the position on the board was reached in another tab.
    follows: bool,
    job: Option<Job>,
    ticket: u32,
    /// The source of each match's seed.
    rng: Rng,
    /// What the input in hand has led to so far.
    step: Step,
}

fn fresh_progress(
    rules: &'static Rules,
    attributes: &Attributes,
    tallies: Tallies,
    rng: &mut Rng,
) -> Progress {
    let Setup { settings, .. } = attributes.setup;
    let seed = attributes.seed.unwrap_or(rng.next_u64() as u32);
    let current = Match::new(rules, &attributes.setup, settings, settings.first == First::Computer, seed);
    Progress { setup: attributes.setup.clone(), settings, current, tallies, hint: None, review_ply: None }
}

impl Session {
    fn new(attributes: Attributes, progress: Progress, keeper: Keeper, rng: Rng) -> Self {
        let review = Review::new(&progress.current.record);
        let (question, job, step) = Default::default();
        Self {
            attributes,
            progress,
            keeper,
            review,
            question,
            awaits_hint: false,
            follows: false,
            job,
            ticket: 0,
            rng,
            step,
        }
    }

    /// Resumes the save in `store`, or starts a match. `entropy` seeds the matches when no attribute does.
    pub fn open(
        rules: &'static Rules,
        attributes: Attributes,
        entropy: u32,
        store: &dyn Store,
    ) -> (Self, Step) {
        let mut rng = Rng::new(entropy, 0);
        let mut progress = fresh_progress(rules, &attributes, Tallies::default(), &mut rng);
        let mut keeper = Keeper::default();
        let saved = if attributes.saves() { keeper.pull(store, &mut progress) } else { None };

        let restored = saved.is_some();
        let mut session = Self::new(attributes, saved.unwrap_or(progress), keeper, rng);
        session.step.events.push(Event::Ready { restored });
        if !restored {
            session.step.events.push(Event::Start);
        }
        session.report_bad_attributes(&[]);
        let step = session.finish(None);
        (session, step)
    }

    /// All that [`Session::resume`] needs, including what the store lacks. It is never stored, so it has no version.
    pub fn suspend(&self) -> Json {
        Json::object().with("progress", format::write(&self.progress)).with("keeper", self.keeper.suspend())
    }

    /// Carries on from [`Session::suspend`]. `Input::Configure` then catches up with changed game attributes.
    pub fn resume(rules: &'static Rules, attributes: Attributes, entropy: u32, memo: &Json) -> Option<Self> {
        let (progress, keeper) =
            (format::read(rules, memo.get("progress"))?, Keeper::resume(memo.get("keeper"))?);
        Some(Self::new(attributes, progress, keeper, Rng::new(entropy, 0)))
    }

    /// `store` is the one that the attributes name once this input has been taken in.
    pub fn handle(&mut self, mut input: Input, store: &dyn Store) -> Step {
        let trouble = self.trouble();
        if let Input::Configure(attributes) = &mut input {
            self.configure(std::mem::take(attributes));
        }
        if self.attributes.saves()
            && let Some(theirs) = self.keeper.pull(store, &mut self.progress)
        {
            self.follow(theirs);
        }
        self.renew_job();

        let before = format::write(&self.progress);
        let recovers = matches!(input, Input::RetrySave | Input::DiscardSave);
        self.step.refusal = self.dispatch(input, store).err();
        if format::write(&self.progress) != before {
            self.keeper.touch();
        }
        self.step.wrote |= self.attributes.saves() && self.keeper.push(store, &self.progress);

        // A failed attempt to recover is news, even though the trouble is the same.
        if recovers && self.trouble().is_none() {
            self.step.events.push(Event::SaveRecovered);
        }
        self.finish(trouble.filter(|_| !recovers))
    }

    fn finish(&mut self, known: Option<Trouble>) -> Step {
        let error = self
            .trouble()
            .map(Trouble::error)
            .filter(|error| known.map(Trouble::error).as_ref() != Some(error));
        self.step.events.extend(error.map(Event::Error));
        self.review.is_awaited &= self.can_review();
        // Without its controls, an open review could never be left.
        if !(self.can_review() && self.attributes.shows(Control::Review)) {
            self.progress.review_ply = None;
        }
        self.awaits_hint &= !self.is_computers_turn();
        self.renew_job();
        std::mem::take(&mut self.step)
    }

    fn configure(&mut self, attributes: Attributes) {
        let old = std::mem::replace(&mut self.attributes, attributes);
        self.report_bad_attributes(&old.errors);
        if self.attributes.storage != old.storage {
            self.keeper.switch_store(&self.progress);
        }
        if self.attributes.readonly {
            self.question = None;
        }
    }

    fn report_bad_attributes(&mut self, known: &[Error]) {
        for error in &self.attributes.errors {
            if !known.contains(error) {
                self.step.events.push(Event::Error(error.clone()));
            }
        }
    }

    /// Takes over another tab's match, in silence.
    fn follow(&mut self, theirs: Progress) {
        let (ours, hint) = (self.record(), theirs.hint);
        let has_moved =
            (ours.size(), ours.moves()) != (theirs.current.record.size(), theirs.current.record.moves());
        self.progress = Progress { review_ply: self.progress.review_ply, ..theirs };
        if has_moved {
            self.position_changed();
            (self.progress.hint, self.follows) = (hint, true);
        }
    }

    /// A person has done something worth saving.
    fn engage(&mut self) {
        if !self.attributes.readonly {
            self.keeper.engage();
        }
    }

    fn dispatch(&mut self, input: Input, store: &dyn Store) -> Result<()> {
        match input {
            Input::Configure(_) if self.attributes.setup != self.progress.setup => {
                self.progress =
                    fresh_progress(self.rules(), &self.attributes, self.progress.tallies, &mut self.rng);
                self.step.events.push(Event::Start);
                self.position_changed();
            }
            Input::Configure(_) | Input::Refresh => {}
            Input::Play(text, source) => self.play(&text, source)?,
            Input::Set(setting, text) => self.set(setting, &text)?,
            Input::Undo => self.undo()?,
            Input::Hint => self.hint()?,
            Input::NewGame => self.carry_out(Question::NewGame),
            Input::ResetTally => self.carry_out(Question::ResetTally),
            Input::Ask(question) if self.is_at_stake(question) => self.question = Some(question),
            Input::Ask(question) => self.carry_out(question),
            Input::Reply(yes) => {
                if let Some(question) = self.question.take().filter(|_| yes) {
                    self.carry_out(question);
                }
            }
            Input::Review | Input::ShowPly(Some(_)) | Input::ToggleResults if !self.can_review() => {
                return Err(Code::Unavailable.because("there is nothing to review: finish the match first"));
            }
            Input::Review => self.review.is_awaited = true,
            Input::ShowPly(ply) => {
                self.progress.review_ply = ply.map(|ply| ply.min(self.record().moves().len()))
            }
            Input::ToggleResults => {
                self.review.shows_results ^= true;
                self.progress.review_ply = self.progress.review_ply.or(Some(self.record().moves().len()));
            }
            Input::PlayOn => {
                if let Some(ply) = self.ply_to_play_on() {
                    self.rewind(ply);
                }
            }
            Input::RetrySave => self.keeper.retry(),
            // Another tab may have replaced the bad save since the notice was drawn.
            Input::DiscardSave if !self.trouble().is_some_and(Trouble::is_unreadable) => {}
            Input::DiscardSave => self.delete_save(store, false)?,
            Input::ClearSaved => {
                self.delete_save(store, true)?;
                self.step.events.push(Event::SaveDeleted);
            }
            Input::Answer(ticket, findings) => self.answer(ticket, &findings),
        }
        Ok(())
    }

    fn delete_save(&mut self, store: &dyn Store, start_over: bool) -> Result<()> {
        if self.attributes.saves() {
            self.keeper
                .delete(store, start_over)
                .map_err(|_| Code::StorageFailed.because("storage is blocked"))?;
            self.step.wrote = true;
        }
        Ok(())
    }
}
