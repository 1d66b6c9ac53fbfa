//! Opening a session, and following its element as that changes.

use super::dispatch::Known;
use super::jobs::Jobs;
use super::message::{Effects, Event};
use super::state::{Readiness, Session, State};
use crate::game::Rules;
use crate::play::attributes::Attributes;
use crate::play::controls::Control;
use crate::play::dealer::{Circumstances, Dealer};
use crate::play::ladder::FIRST_LEVEL;
use crate::play::text::Names;
use crate::save::binding::{Diversion, SaveBinding, Transition};
use crate::save::situation::Situation;
use crate::save::state::Signal;
use crate::save::store::Store;

impl Session {
    /// Resumes the save in `store`, or starts a match. `entropy` seeds the matches when no attribute does.
    pub fn open(
        rules: &'static Rules,
        situation: Situation,
        entropy: u32,
        store: &dyn Store,
    ) -> (Self, Effects) {
        let mut dealer = Dealer::new(entropy);
        let (attributes, today) = (&situation.attributes, situation.today);
        let given = Circumstances { rules, attributes, today, auto_level: FIRST_LEVEL };
        let state = State {
            board: dealer.first_board(given, Names::default()),
            binding: SaveBinding::default(),
            dealer,
            jobs: Jobs::default(),
            question: None,
            readiness: Readiness::Told,
        };
        let mut session = Self { situation, state, effects: Effects::default() };

        let restored = session.reopen(store) && !session.turn_day_over() && !session.follow_offer();
        let attributes = &session.situation.attributes;
        if attributes.readonly {
            let State { board, binding, .. } = &mut session.state;
            binding.divert(Diversion::SetAside, board, attributes, attributes.key_errors);
        }
        session.state.readiness = Readiness::Untold { restored };
        if !restored {
            session.board_replaced();
        }
        session.report_attributes(None);
        let effects = session.finish(Known { step: session.review().step(), ..Known::default() });
        (session, effects)
    }

    pub(super) fn configure(&mut self, situation: Situation, store: &dyn Store) {
        let old = std::mem::replace(&mut self.situation, situation);
        let before = self.played().stage();

        let (State { board, binding, .. }, now) = (&mut self.state, &self.situation);
        let diversion = binding.diversion(board, &old.attributes, &now.attributes);
        binding.divert(diversion, board, &now.attributes, old.attributes.key_errors);
        let transition = binding.transition(board, now);
        match transition {
            Transition::Reopen => {
                self.reopen(store);
            }
            Transition::Restart(_) => {
                binding.follow(&transition, now);
                self.start_from_attributes(self.board().choices().names().clone());
            }
            Transition::Keep | Transition::Move(_) => binding.follow(&transition, now),
        }
        if self.state.board.choices_mut().follow_implied_ladder(&self.situation.attributes.game) {
            self.apply_settings_if_unbegun();
        }
        self.follow_offer();
        if transition == Transition::Reopen || self.situation.today != old.today {
            self.turn_day_over();
        }

        if diversion == Diversion::SetAside {
            self.state.question = None;
        }
        if self.played().stage() != before {
            self.board_replaced();
        }
        // Without its controls, an open review could never be left.
        if old.attributes.shows(Control::Review) && !self.attributes().shows(Control::Review) {
            self.state.board.review_mut().close();
        }
        self.report_attributes(Some(&old.attributes));
    }

    fn start_from_attributes(&mut self, names: Names) {
        self.deal(|dealer, given, board| *board = dealer.first_board(given, names));
    }

    /// Shows what a reload would. Returns whether that is a saved match.
    fn reopen(&mut self, store: &dyn Store) -> bool {
        let can_keep_match =
            self.state.binding.is_blank() && self.board().signature() == self.attributes().signature;
        let (State { board, binding, .. }, now) = (&mut self.state, &self.situation);
        binding.follow(&Transition::Reopen, now);
        let is_restored = binding.sync_mut().pull(store, &now.attributes, board);

        let level = self.circumstances().level(self.board().choices().settings());
        if is_restored && !self.attributes().shows(Control::Review) {
            self.state.board.review_mut().close();
        } else if !is_restored && (!can_keep_match || self.played().terms().level != level) {
            self.start_from_attributes(Names::default());
        }
        is_restored
    }

    /// Replaces a match that `sizes` or `strategies` does not allow, unless someone has begun it. Returns whether it did.
    fn follow_offer(&mut self) -> bool {
        let (attributes, terms) = (self.attributes(), self.played().terms());
        let is_kept = attributes.offer.allows(terms.settings) || terms.is_from_record || attributes.readonly;
        !is_kept && self.apply_settings_if_unbegun()
    }

    /// Puts today's puzzle in the place of an earlier day's, unless that is in play. Returns whether it did.
    fn turn_day_over(&mut self) -> bool {
        let is_due = self.board().is_due_to_turn_over(self.situation.today);
        if is_due {
            self.deal(Dealer::start_next);
            self.state.binding.sync_mut().signal(Signal::Changed);
        }
        is_due
    }

    /// Tells of the attributes that are bad or have no effect, unless they were already so in the same way.
    fn report_attributes(&mut self, old: Option<&Attributes>) {
        let now = &self.situation.attributes;
        let is_new_error = |error| old.is_none_or(|old| !old.errors.contains(error));
        let is_new_warning = |warning| old.is_none_or(|old| !old.warnings.contains(warning));
        self.effects
            .events
            .extend(now.errors.iter().filter(|error| is_new_error(*error)).cloned().map(Event::Error));
        self.effects.warnings.extend(now.warnings.iter().filter(|warning| is_new_warning(*warning)).cloned());
        if old.is_none_or(|old| old.marks != now.marks)
            && let Err(error) = self.marks()
        {
            self.tell(Event::Error(error));
        }
    }
}
