//! Decides when to read and write a save, so that no match is lost and none is overwritten unasked.
//!
//! Every input is wrapped in a [`SaveSync::pull`] and a [`SaveSync::push`]. Pulling first is what lets tabs share a
//! key: each change is made on top of whatever was stored last. A match is one value, which [`SaveState`] guards.
//! The scores are a journal of changes, which can be applied to any save and never conflict.

use super::format::{self, Save};
use super::state::{SaveState, Signal};
use super::store::{Address, Refused, Store};
use super::trouble::Trouble;
use super::{match_format, tally_format};
use crate::game::Rules;
use crate::play::attributes::Area;
use crate::play::json::{BadShape, Json, Object};
use crate::play::progress::Progress;
use crate::play::recent::Recent;
use crate::play::tally::{REMEMBERED, ScoreChange, Scorebook};

/// How many matches a board knows again after it has left them.
const MOST_LEFT: usize = 16;

/// How many changes of the scores can wait for a store that already holds other scores.
const LONGEST_JOURNAL: usize = 256;

/// The fingerprint of no match.
const NOTHING: i64 = 0;

#[derive(Default)]
pub struct SaveSync {
    /// `None` until the board has somewhere to save.
    address: Option<Address>,
    state: SaveState,
    /// The fingerprint of this board's match in the store, when that was last read or written.
    seen: i64,
    /// The same for the places that it has left. What it finds unchanged on coming back is its own to replace.
    left: Recent<i64, MOST_LEFT>,
    scorebook: Scorebook,
    /// The latest changes that this board has made to the scores, of which the store has the first `written`.
    journal: Vec<ScoreChange>,
    written: usize,
    /// Why the last pull could not read the store. What a write would replace is then unknown.
    obstacle: Option<Trouble>,
    /// The matches that the last pull found for other game attributes, or `None` if the key held nothing.
    others: Option<Vec<Json>>,
}

fn load(store: &dyn Store, area: Area, key: &str, ours: &Progress) -> Result<Option<Save>, Trouble> {
    store.read(area, key)?.map(|text| format::load(store, &text, ours)).transpose()
}

pub fn fingerprint(progress: &Progress) -> i64 {
    Json::from(match_format::write_progress(progress)).fingerprint()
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
        &self.scorebook
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.obstacle.or(self.state.trouble())
    }

    /// Whether the key holds anything that can be read.
    pub fn has_save(&self) -> bool {
        self.others.is_some()
    }

    pub fn signal(&mut self, signal: Signal) {
        self.state = self.state.after(signal);
    }

    /// Changes the scores. Returns whether the change was new to them.
    pub fn score(&mut self, change: ScoreChange) -> bool {
        // A change that a save may have forgotten must not be offered to it again.
        while self.journal.len() >= LONGEST_JOURNAL || self.written > REMEMBERED / 2 {
            self.journal.remove(0);
            self.written = self.written.saturating_sub(1);
        }
        self.journal.push(change);
        self.scorebook.apply(change)
    }

    /// Looks at the store, and replaces `ours` if the match there is new to this board and should. Returns whether it did.
    pub fn pull(&mut self, store: &dyn Store, ours: &mut Progress) -> bool {
        let Some(address) = &self.address else { return false };
        let mut theirs = None;
        (self.obstacle, self.others) = (None, None);
        match load(store, address.area, &address.key, ours) {
            Ok(None) => {}
            Ok(Some(save)) => {
                (theirs, self.others, self.scorebook) = (save.own, Some(save.others), save.scorebook);
                for &change in self.journal.get(self.written..).unwrap_or_default() {
                    self.scorebook.apply(change);
                }
            }
            Err(trouble) => {
                self.obstacle = Some(trouble);
                return false;
            }
        }

        let print = theirs.as_ref().map_or(NOTHING, fingerprint);
        let last = std::mem::replace(&mut self.seen, print);
        if print == last || (last == NOTHING && self.state.wants_to_write() && self.left.contains(&print)) {
            return false;
        }
        self.signal(match print {
            NOTHING => Signal::FoundNothing,
            _ if print == fingerprint(ours) => Signal::FoundSame,
            _ => Signal::FoundOther,
        });
        let is_taken = self.state == SaveState::Saved;
        if is_taken && let Some(theirs) = theirs {
            *ours = theirs;
        }
        is_taken
    }

    /// Writes what is unsaved, unless that would replace something it should not. Returns whether it wrote.
    ///
    /// `ours` is the board's match as [`match_format::write_progress`] writes it, and `print` is the fingerprint of that.
    pub fn push(&mut self, rules: &Rules, store: &dyn Store, ours: Object, print: i64) -> bool {
        if self.written < self.journal.len() {
            self.signal(Signal::Changed);
        }
        let Some(address) =
            self.address.as_ref().filter(|_| self.state.wants_to_write() && self.obstacle.is_none())
        else {
            return false;
        };
        let save = format::write(rules, ours, self.others.as_deref().unwrap_or_default(), &self.scorebook);
        let wrote = store.write(address.area, &address.key, Some(&store.stringify(&save))).is_ok();
        self.signal(if wrote { Signal::Written } else { Signal::WriteRefused });
        if wrote {
            (self.seen, self.written, self.others) =
                (print, self.journal.len(), Some(save.get("others").items().to_vec()));
        }
        wrote
    }

    /// The save under `key`, if it is of version 1 and holds a match with this signature.
    ///
    /// Version 1 kept the key that an element had when it was first connected, whatever changed after that.
    fn misplaced(&self, store: &dyn Store, key: &str, ours: &Progress) -> Option<Save> {
        let save = load(store, self.address.as_ref()?.area, key, ours).ok()?;
        save.filter(|save| save.version == 1 && save.own.is_some())
    }

    /// Replaces `ours` with a match that version 1 left under `former_key`, and returns whether there was one. It is
    /// written to this board's key when it changes.
    pub fn recover(&mut self, store: &dyn Store, former_key: &str, ours: &mut Progress) -> bool {
        let Some(save) = self.misplaced(store, former_key, ours) else { return false };
        if !self.has_save() {
            self.scorebook = save.scorebook;
        }
        self.signal(Signal::FoundOther);
        if let Some(own) = save.own {
            *ours = own;
        }
        true
    }

    /// Removes the save, whatever it holds, and any that would be recovered in its place.
    pub fn delete(
        &mut self,
        store: &dyn Store,
        former_key: Option<&str>,
        ours: &Progress,
    ) -> Result<(), Refused> {
        let Some(address) = &self.address else { return Ok(()) };
        store.write(address.area, &address.key, None)?;
        if let Some(key) = former_key.filter(|key| self.misplaced(store, key, ours).is_some()) {
            store.write(address.area, key, None)?;
        }
        (self.seen, self.obstacle, self.others) = (NOTHING, None, None);
        Ok(())
    }

    /// Takes the board's match and its results to another key, or to other game attributes under the same one.
    pub fn move_to(&mut self, address: Option<Address>) {
        let last = std::mem::replace(&mut self.seen, NOTHING);
        if last != NOTHING && !matches!(self.state, SaveState::Idle | SaveState::Conflict) {
            self.left.add(last);
        }
        if address != self.address {
            self.written = 0;
        }
        self.address = address;
        self.signal(Signal::Moved);
    }

    /// What [`SaveSync::resume`] needs. The next pull finds out the rest.
    pub fn checkpoint(&self) -> Object {
        let mut journal = Vec::new();
        for &ScoreChange { id, opponent, column, level } in &self.journal {
            let change = Object::new().with("id", id).with("opponent", opponent.name());
            journal.push(change.with("column", column).with("level", level));
        }
        let json = tally_format::write_scorebook(&self.scorebook)
            .with("state", self.state.name())
            .with("seen", Json::Integer(self.seen))
            .with("left", Json::from_iter(self.left.as_slice().iter().map(|&print| Json::Integer(print))))
            .with("journal", Json::from_iter(journal))
            .with("written", self.written)
            .with("obstacle", self.obstacle.map(Trouble::name));
        let Some(Address { area, key, name, page }) = &self.address else { return json };
        json.with("area", area.name())
            .with("key", key.as_str())
            .with("name", name.as_deref())
            .with("page", page.as_str())
    }

    /// The key of the address in a checkpoint.
    pub fn key_in(checkpoint: &Json) -> Option<String> {
        checkpoint.field("key").ok()
    }

    pub fn resume(rules: &Rules, json: &Json) -> Result<Self, BadShape> {
        let mut journal = Vec::new();
        for change in json.get("journal").items() {
            journal.push(ScoreChange {
                id: change.field("id")?,
                opponent: change.parse("opponent")?,
                column: change.field("column")?,
                level: change.field("level")?,
            });
        }
        let print = |json: &Json| if let &Json::Integer(print) = json { print } else { NOTHING };
        let mut left = Recent::default();
        json.get("left").items().iter().for_each(|item| left.add(print(item)));
        let address = match Self::key_in(json) {
            Some(key) => Some(Address {
                area: json.parse("area")?,
                key,
                name: json.field("name")?,
                page: json.field("page")?,
            }),
            None => None,
        };
        Ok(Self {
            address,
            state: json.parse("state")?,
            seen: print(json.get("seen")),
            left,
            scorebook: tally_format::read_scorebook(rules, json)?,
            written: json.field("written")?,
            journal,
            obstacle: json.parse("obstacle").ok(),
            others: None,
        })
    }

    /// Starts the scores again from nothing, once the save has been deleted.
    pub fn forget_scores(&mut self) {
        (self.scorebook, self.written) = Default::default();
        self.journal.clear();
    }
}
