//! Which match a board shows, as the element changes round it. `docs/saving.md` gives these rules in words.

use super::message::{Effects, Event, Situation};
use super::state::{Claim, Session, SetAside, Sitting};
use crate::game::Rules;
use crate::play::attributes::Attributes;
use crate::play::controls::Control;
use crate::play::history::History;
use crate::play::matches::Match;
use crate::play::progress::Progress;
use crate::play::setup::{Activity, Seed};
use crate::save::state::{SaveState, Signal};
use crate::save::store::{Address, Store};
use crate::save::sync::SaveSync;

impl Session {
    /// Resumes the save in `store`, or starts a match. `entropy` seeds the matches when no attribute does.
    pub fn open(
        rules: &'static Rules,
        situation: Situation,
        entropy: u32,
        store: &dyn Store,
    ) -> (Self, Effects) {
        // No attributes have the empty signature, so this board fits none and is replaced at once.
        let (signature, settings, names, hint, review_ply) = Default::default();
        let current =
            Match::new(settings, History::new(rules, situation.attributes.setup.settings.size, &[]));
        let progress = Progress { signature, settings, names, current, hint, review_ply };
        let sitting = Sitting { progress, sync: SaveSync::default(), claim: Claim::Following };
        let mut session = Self::new(situation, sitting, entropy);

        let restored = session.follow_element(store);
        if session.attributes().readonly {
            session.take_detour(session.attributes().key_errors);
        }
        session.unready = Some(restored);
        session.board_replaced(!restored);
        session.report_bad_attributes(None);
        let effects = session.finish(None, session.progress().review_ply);
        (session, effects)
    }

    pub(super) fn configure(&mut self, situation: Situation, store: &dyn Store) {
        let old = std::mem::replace(&mut self.situation, situation).attributes;
        let before = self.current().stage();
        let attributes = &self.situation.attributes;
        self.is_goal_refused &= attributes.signature == old.signature;
        // Without its controls, an open review could never be left.
        let loses_review = old.shows(Control::Review) && !attributes.shows(Control::Review);

        let has_new_fault =
            attributes.key_errors > self.aside.as_ref().map_or(old.key_errors, |aside| aside.faults);
        let is_unmoved = self.has_signature()
            && (attributes.storage, &attributes.storage_key) == (old.storage, &old.storage_key);
        if attributes.readonly || (has_new_fault && (self.aside.is_some() || !is_unmoved)) {
            self.take_detour(old.key_errors);
        } else if let Some(aside) = self.aside.take()
            // A match played under a bad value goes on, if the value is put right to what it fell back to.
            && !(self.sitting.claim == Claim::InPlay && is_unmoved)
            && let Some(sitting) = Sitting::resume(self.rules(), &aside.sitting)
        {
            self.sitting = sitting;
        }
        match self.sitting.claim {
            Claim::InPlay if !self.names_another_save() => self.carry_on(),
            Claim::Detached if self.attributes().readonly && self.has_signature() => {}
            Claim::Following if self.fits() => {}
            _ => _ = self.follow_element(store),
        }

        if self.current().stage() != before {
            self.board_replaced(true);
        }
        if loses_review {
            self.sitting.progress.review_ply = None;
        }
        self.report_bad_attributes(Some(&old));
    }

    /// Where the element as it is now would save.
    fn address(&self) -> Option<Address> {
        let Situation { attributes, key, page, .. } = &self.situation;
        let (area, name) = (attributes.storage, attributes.storage_key.clone());
        attributes.saves().then(|| Address { area, key: key.clone(), name, page: page.clone() })
    }

    fn has_signature(&self) -> bool {
        self.progress().signature == self.attributes().signature
    }

    /// Whether the sitting is the one that the element as it is now would open. Turning saving off changes none.
    fn fits(&self) -> bool {
        let is_there = |was: &Address| was.area == self.attributes().storage && was.key == self.situation.key;
        self.has_signature()
            && (!self.attributes().saves() || self.sitting.sync.address().is_some_and(is_there))
    }

    /// Whether the page has made the element stand for another board, as a router does when it reuses one.
    fn names_another_save(&self) -> bool {
        let (name, page) = (&self.attributes().storage_key, &self.situation.page);
        self.save_address().is_some_and(|was| {
            was.name != *name || (name.is_none() && was.page != *page && !self.has_signature())
        })
    }

    /// Sets the match and its save aside, unless another already waits there.
    fn take_detour(&mut self, faults: usize) {
        let is_first = self.aside.is_none();
        self.aside.get_or_insert_with(|| SetAside { sitting: self.sitting.checkpoint().into(), faults });
        if is_first || self.attributes().readonly {
            (self.sitting.claim, self.question) = (Claim::Detached, None);
        }
    }

    /// Shows what a reload would. Returns whether that is a saved match.
    fn follow_element(&mut self, store: &dyn Store) -> bool {
        let is_blank = self.sitting.claim == Claim::Following && self.sitting.sync.state() == SaveState::Idle;
        let keeps_match = is_blank && self.has_signature();
        self.sitting.claim = if self.attributes().readonly && self.aside.is_some() {
            Claim::Detached
        } else {
            Claim::Following
        };
        match self.address() {
            // Where nothing is saved, the scores have only the element to belong to.
            None => self.sitting.sync.move_to(None),
            address => self.sitting.sync = SaveSync::at(address),
        }
        self.sitting.progress.signature = self.attributes().signature.clone();

        let (Sitting { sync, progress, .. }, former_key) = (&mut self.sitting, &self.situation.former_key);
        if !sync.pull(store, progress)
            && !former_key.as_ref().is_some_and(|key| sync.recover(store, key, progress))
        {
            if !keeps_match || self.is_at_wrong_level() {
                self.sitting.progress.names = Default::default();
                self.start_setup();
            }
            return false;
        }
        if !self.attributes().shows(Control::Review) {
            self.sitting.progress.review_ply = None;
        }
        let is_daily = matches!(self.attributes().setup.activity, Activity::Puzzles(_, Seed::Daily));
        let is_stale = is_daily && self.current().seed != self.situation.today;
        if is_stale {
            self.start_setup();
            self.sitting.sync.signal(Signal::Changed);
        }
        !is_stale
    }

    /// A board in play keeps its key, unless it starts again under other game attributes.
    fn carry_on(&mut self) {
        let (now, was) = (self.address(), self.sitting.sync.address());
        if !self.has_signature() {
            self.sitting.sync.move_to(now);
            self.sitting.sync.signal(Signal::Restarted);
            self.sitting.progress.signature = self.attributes().signature.clone();
            self.start_setup();
        } else if let Some(mut now) = now.filter(|now| was.is_none_or(|was| was.area != now.area)) {
            if let Some(was) = was {
                (now.key, now.page) = (was.key.clone(), was.page.clone());
            }
            self.sitting.sync.move_to(Some(now));
        }
    }

    /// Tells of those that were not already bad in the same way.
    fn report_bad_attributes(&mut self, old: Option<&Attributes>) {
        let known = old.map_or(&[][..], |old| &old.errors);
        for error in &self.situation.attributes.errors {
            if !known.iter().any(|known| known.message == error.message) {
                self.effects.events.push(Event::Error(error.clone()));
            }
        }
        if old.is_none_or(|old| old.marks != self.attributes().marks)
            && let Err(error) = self.marks()
        {
            self.tell(Event::Error(error));
        }
    }
}
