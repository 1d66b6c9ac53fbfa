//! Decides when to read and write a save, so that no match is lost and none is overwritten unasked.
//!
//! Every input is wrapped in a [`SaveSync::pull`] and a [`SaveSync::push`]. Pulling first is what lets tabs share a
//! key: each change is made on top of whatever was stored last. A match is one value, which [`SaveState`] guards.
//! The scores are a [`Journal`].

use serde::{Deserialize, Serialize};

use super::board_format::fingerprint;
use super::format::{self, Reader};
use super::journal::Journal;
use super::migration;
use super::state::{SaveState, Signal};
use super::store::{Address, Refused, Store};
use super::trouble::Trouble;
use crate::play::attributes::Attributes;
use crate::play::board::Board;
use crate::play::json::Json;
use crate::play::recent::Recent;
use crate::play::tally::{ScoreChange, Scorebook};

/// How many matches a board knows again after it has left them.
const MOST_LEFT: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SaveSync {
    /// `None` until the board has somewhere to save.
    address: Option<Address>,
    state: SaveState,
    /// The identity of the save, if the key held one when it was last read or written.
    save_id: Option<u32>,
    /// The fingerprint of this board's match in that save.
    seen: Option<i64>,
    /// The same for the places that it has left. What it finds unchanged on coming back is its own to replace.
    left: Recent<i64, MOST_LEFT>,
    journal: Journal,
    /// Why the last pull could not read the store. What a write would replace is then unknown.
    obstacle: Option<Trouble>,
    /// How often in a row the player has tried in vain to save again.
    failed_retries: usize,
    /// The matches that a pull has found for other game attributes, for the push that follows it.
    #[serde(skip)]
    others: Vec<Json>,
}

impl SaveSync {
    pub fn at(address: Option<Address>) -> Self {
        Self { address, ..Self::default() }
    }

    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    pub fn state(&self) -> SaveState {
        self.state
    }

    pub fn scorebook(&self) -> &Scorebook {
        self.journal.scorebook()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.obstacle.or(self.state.trouble())
    }

    pub fn failed_retries(&self) -> usize {
        self.failed_retries
    }

    /// Whether the key holds anything that can be read.
    pub fn has_save(&self) -> bool {
        self.save_id.is_some() && self.obstacle.is_none()
    }

    /// Whether a tally that has been reset here could come back with a reload.
    pub fn has_unsaved_reset(&self) -> bool {
        let may_be_stored = self.has_save() || self.obstacle == Some(Trouble::Failed);
        may_be_stored && !self.journal.unwritten_resets().is_empty()
    }

    pub fn signal(&mut self, signal: Signal) {
        self.state = self.state.after(signal);
    }

    /// Changes the scores. Returns whether the change was new to them.
    pub fn score(&mut self, change: ScoreChange) -> bool {
        self.journal.add(change)
    }

    /// Call it after each push. `is_retry` is whether the player had just asked to save again.
    pub fn count_failures(&mut self, is_retry: bool) {
        self.failed_retries =
            if self.trouble().is_some() { self.failed_retries + usize::from(is_retry) } else { 0 };
    }

    /// Forgets the scores and the names, so that nothing can bring them back once their save has been deleted.
    pub fn forget(&mut self, ours: &mut Board) {
        self.journal = Journal::default();
        ours.forget_names();
    }

    /// Looks at the store, and has `ours` take over the match there, if that is new to this board and it should.
    /// Returns whether it did.
    pub fn pull(&mut self, store: &dyn Store, attributes: &Attributes, ours: &mut Board) -> bool {
        let Some(address) = &self.address else { return false };
        let found = Reader::new(store, attributes, ours).find(address);
        self.obstacle = found.as_ref().err().copied();
        let Ok(save) = found else { return false };

        let id = save.as_ref().map(|save| save.id);
        let is_deleted = std::mem::replace(&mut self.save_id, id).is_some_and(|known| Some(known) != id);
        if is_deleted {
            self.forget(ours);
        }
        self.others.clear();
        let mut theirs = None;
        if let Some(save) = save {
            theirs = save.own;
            self.others = save.others;
            self.journal.rebase(save.scorebook);
        }

        let print = theirs.as_ref().map(fingerprint);
        let last = std::mem::replace(&mut self.seen, print);
        let (Some(theirs), Some(print)) = (theirs, print) else {
            if last.is_some() {
                self.signal(Signal::FoundNothing);
            }
            return false;
        };
        let is_own_old_match = last.is_none() && self.state.wants_to_write() && self.left.contains(&print);
        let is_news = is_deleted || (last != Some(print) && !is_own_old_match);
        if is_news {
            self.signal(if print == fingerprint(ours) { Signal::FoundSame } else { Signal::FoundOther });
        }
        let is_taken = is_news && self.state == SaveState::Saved;
        if is_taken {
            ours.take_over(theirs);
            // This board may know of help that the save does not.
            if fingerprint(ours) != print {
                self.signal(Signal::Changed);
            }
        } else {
            ours.inherit_help(&theirs);
        }
        is_taken
    }

    /// Writes what is unsaved, unless that would replace something it should not. Returns whether it wrote.
    ///
    /// `new_id` is the identity that the save gets, if this creates it.
    pub fn push(&mut self, store: &dyn Store, attributes: &Attributes, ours: &Board, new_id: u32) -> bool {
        if self.journal.has_unwritten() {
            self.signal(Signal::Changed);
        }
        let others = std::mem::take(&mut self.others);
        let (Some(address), None) = (self.address.clone(), self.obstacle) else { return false };
        if self.state.wants_to_write() {
            let id = self.save_id.unwrap_or(new_id);
            let text = format::write(store, id, ours, others, self.scorebook());
            if store.write(address.area, &address.key, Some(&text)).is_ok() {
                self.signal(Signal::Written);
                self.save_id = Some(id);
                self.seen = Some(fingerprint(ours));
                self.journal.note_written();
                return true;
            }
            self.signal(Signal::WriteRefused);
        }
        self.has_save() && self.erase_tallies(&Reader::new(store, attributes, ours), &address)
    }

    /// Erases the tallies that have been reset, and changes nothing else. The save gets no longer, so this works even
    /// when the store is full. Returns whether it wrote.
    fn erase_tallies(&mut self, reader: &Reader, address: &Address) -> bool {
        let mut has_written = false;
        for rivals in self.journal.unwritten_resets() {
            if reader.erase_tally(address, &rivals).is_ok() {
                self.journal.note_erased(&rivals);
                has_written = true;
            }
        }
        has_written
    }

    /// Removes the save, whatever it holds.
    pub fn delete(&mut self, store: &dyn Store, ours: &Board) -> Result<(), Refused> {
        let Some(address) = &self.address else { return Ok(()) };
        store.write(address.area, &address.key, None)?;
        migration::remove_misplaced(store, address.area, ours.signature())?;
        self.save_id = None;
        self.seen = None;
        self.obstacle = None;
        self.others.clear();
        Ok(())
    }

    /// Takes the board's match and its results to another key, or to other game attributes under the same one.
    pub fn move_to(&mut self, address: Option<Address>) {
        if let Some(last) = self.seen.take()
            && !matches!(self.state, SaveState::Idle | SaveState::Conflict)
        {
            self.left.add(last);
        }
        let place = |address: &Address| (address.area, address.key.clone());
        if address.as_ref().map(place) != self.address.as_ref().map(place) {
            self.save_id = None;
            self.journal.note_moved();
        }
        self.address = address;
        self.signal(Signal::Moved);
    }
}
