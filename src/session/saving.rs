//! Takes the board to and from its save, and results to the tally.

use super::message::Event;
use super::state::{Session, State};
use crate::game::error::{Code, Result};
use crate::play::ladder::next_level;
use crate::play::matches::Counted;
use crate::play::tally::{Entry, ScoreChange};
use crate::save::state::Signal;
use crate::save::store::Store;
use crate::save::trouble::Trouble;

impl Session {
    /// Looks at the store, and takes over another tab's match in silence.
    pub(super) fn follow_other_tabs(&mut self, store: &dyn Store) {
        if !self.attributes().saves() {
            return;
        }
        let before = self.played().stage();
        let State { board, binding, .. } = &mut self.state;
        binding.sync_mut().pull(store, &self.situation.attributes, board);
        if board.played().stage() != before {
            board.note_followed();
            self.position_changed();
        }
    }

    /// `is_retry` is whether the player has just asked to save again.
    pub(super) fn save(&mut self, store: &dyn Store, has_changed: bool, is_retry: bool) {
        let (State { board, binding, dealer, .. }, attributes) =
            (&mut self.state, &self.situation.attributes);
        let sync = binding.sync_mut();
        if has_changed {
            sync.signal(Signal::Changed);
        }
        if attributes.saves() {
            self.effects.wrote |= sync.push(store, attributes, board, dealer.new_id());
        }
        sync.count_failures(is_retry);
        if is_retry && self.trouble().is_none() {
            self.tell(Event::SaveRecovered);
        }
    }

    pub(super) fn retry_save(&mut self) {
        if self.trouble().is_some_and(|trouble| !trouble.is_unreadable()) {
            self.state.binding.sync_mut().signal(Signal::Insisted);
        }
    }

    /// Does nothing if another tab has replaced the bad save since the notice was drawn.
    pub(super) fn discard_save(&mut self, store: &dyn Store) -> Result<()> {
        if self.trouble().is_some_and(Trouble::is_unreadable) {
            self.remove_save(store, Signal::Moved)?;
        }
        Ok(())
    }

    pub(super) fn delete_save(&mut self, store: &dyn Store) -> Result<()> {
        self.remove_save(store, Signal::Deleted)?;
        self.state.binding.sync_mut().forget(&mut self.state.board);
        self.tell(Event::SaveDeleted);
        Ok(())
    }

    fn remove_save(&mut self, store: &dyn Store, signal: Signal) -> Result<()> {
        if self.attributes().saves() {
            let sync = self.state.binding.sync_mut();
            sync.delete(store, &self.state.board)
                .map_err(|_| Code::StorageFailed.because("storage is blocked"))?;
            sync.signal(signal);
            self.effects.wrote = true;
        }
        Ok(())
    }

    /// What the match that has just ended does to the scores.
    fn result(&self) -> ScoreChange {
        let (played, players) = (self.played(), self.players());
        let (terms, outcome) = (played.terms(), played.status().outcome(players.seats()[0]));
        let is_auto = terms.settings.level.is_none() && terms.level == Some(self.scorebook().level);
        let level = next_level(self.scorebook().level, self.rules().levels, outcome, played.is_assisted());
        ScoreChange {
            id: terms.id,
            rivals: players.rivals(),
            entry: played
                .status()
                .winner()
                .map_or(Entry::Draw, |seat| Entry::Win { side: players.side(seat) }),
            level: is_auto.then_some(level),
        }
    }

    /// Puts the match that has just ended in the tally, unless it is there already, a side line or an exercise.
    pub(super) fn count_match(&mut self) {
        let mut counted = false;
        if self.played().counted() == Counted::No && self.board().round().attempt().is_none() {
            let result = self.result();
            counted = self.state.binding.sync_mut().score(result);
            self.state.board.set_counted(if counted { Counted::ThisEnding } else { Counted::Earlier });
        }
        self.tell(Event::Over { counted });
    }

    pub(super) fn reset_tally(&mut self) {
        let (id, rivals) = (self.state.dealer.new_id(), self.players().rivals());
        self.state.binding.sync_mut().score(ScoreChange { id, rivals, entry: Entry::Reset, level: None });
        self.tell(Event::TallyReset);
        if self.attributes().saves() && self.state.binding.sync().has_save() {
            self.state.binding.note_played();
        }
    }
}
