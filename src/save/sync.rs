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
use crate::game::text::Text;
use crate::play::attributes::Area;
use crate::play::json::Json;
use crate::play::progress::Progress;
use crate::play::reader::Reader;
use crate::play::recent::Recent;
use crate::play::settings::Opponent;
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
    left: Recent,
    scorebook: Scorebook,
    /// The latest changes that this board has made to the scores, of which the store has the first `written`.
    journal: Vec<ScoreChange>,
    written: usize,
    /// Why the last pull could not read the store. What a write would replace is then unknown.
    obstacle: Option<Trouble>,
    /// The matches that the last pull found for other game attributes, or `null` if the key held nothing.
    others: Json,
}

fn load(store: &dyn Store, area: Area, key: &str, ours: &Progress) -> Result<Option<Save>, Trouble> {
    store.read(area, key)?.map(|text| format::load(store, &text, ours)).transpose()
}

/// Puts a match from a [`Save`] in the place of `ours`.
fn take_over(ours: &mut Progress, theirs: &Json) {
    let rules = ours.current.history.rules();
    Reader::read(theirs, |reader| *ours = match_format::read_progress(rules, reader));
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
        !self.others.is_null()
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
        let mut theirs = Json::NULL;
        (self.obstacle, self.others) = (None, Json::NULL);
        match load(store, address.area, &address.key, ours) {
            Ok(None) => {}
            Ok(Some(save)) => {
                (theirs, self.others, self.scorebook) = (save.own, save.others, save.scorebook);
                for &change in self.journal.get(self.written..).unwrap_or_default() {
                    self.scorebook.apply(change);
                }
            }
            Err(trouble) => {
                self.obstacle = Some(trouble);
                return false;
            }
        }

        let print = if theirs.is_null() { NOTHING } else { theirs.fingerprint() };
        let last = std::mem::replace(&mut self.seen, print);
        if print == last || (last == NOTHING && self.state.wants_to_write() && self.left.contains(print)) {
            return false;
        }
        self.signal(match print {
            NOTHING => Signal::FoundNothing,
            _ if print == match_format::write_progress(ours).fingerprint() => Signal::FoundSame,
            _ => Signal::FoundOther,
        });
        let is_taken = self.state == SaveState::Saved;
        if is_taken {
            take_over(ours, &theirs);
        }
        is_taken
    }

    /// Writes what is unsaved, unless that would replace something it should not. Returns whether it wrote.
    ///
    /// `ours` is the board's match as [`match_format::write_progress`] writes it, and `print` is the fingerprint of that.
    pub fn push(&mut self, rules: &Rules, store: &dyn Store, ours: &Json, print: i64) -> bool {
        if self.written < self.journal.len() {
            self.signal(Signal::Changed);
        }
        let Some(address) =
            self.address.as_ref().filter(|_| self.state.wants_to_write() && self.obstacle.is_none())
        else {
            return false;
        };
        let save = format::write(rules, ours, &self.others, &self.scorebook);
        let wrote = store.write(address.area, &address.key, Some(&store.stringify(&save))).is_ok();
        self.signal(if wrote { Signal::Written } else { Signal::WriteRefused });
        if wrote {
            (self.seen, self.written, self.others) = (print, self.journal.len(), save.get("others").clone());
        }
        wrote
    }

    /// The save under `key`, if it is of version 1 and holds a match with this signature.
    ///
    /// Version 1 kept the key that an element had when it was first connected, whatever changed after that.
    fn misplaced(&self, store: &dyn Store, key: &str, ours: &Progress) -> Option<Save> {
        let save = load(store, self.address.as_ref()?.area, key, ours).ok()?;
        save.filter(|save| save.version == 1 && !save.own.is_null())
    }

    /// Replaces `ours` with a match that version 1 left under `former_key`, and returns whether there was one. It is
    /// written to this board's key when it changes.
    pub fn recover(&mut self, store: &dyn Store, former_key: &str, ours: &mut Progress) -> bool {
        let Some(save) = self.misplaced(store, former_key, ours) else { return false };
        if !self.has_save() {
            self.scorebook = save.scorebook;
        }
        self.signal(Signal::FoundOther);
        take_over(ours, &save.own);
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
        (self.seen, self.obstacle, self.others) = (NOTHING, None, Json::NULL);
        Ok(())
    }

    /// Takes the board's match and its results to another key, or to other game attributes under the same one.
    pub fn move_to(&mut self, address: Option<Address>) {
        let last = std::mem::replace(&mut self.seen, NOTHING);
        if last != NOTHING && !matches!(self.state, SaveState::Idle | SaveState::Conflict) {
            self.left.add(last, MOST_LEFT);
        }
        if address != self.address {
            self.written = 0;
        }
        self.address = address;
        self.signal(Signal::Moved);
    }

    /// What [`SaveSync::resume`] needs. The next pull finds out the rest.
    pub fn checkpoint(&self) -> Json {
        let mut journal = Json::empty_list();
        for &ScoreChange { id, opponent, column, level } in &self.journal {
            let change = Json::object().with("id", id).with("opponent", opponent.name());
            journal = journal.and(change.with("column", column).with("level", level));
        }
        let json = tally_format::write_scorebook(&self.scorebook)
            .with("state", self.state.name())
            .with("seen", self.seen)
            .with("left", self.left.write())
            .with("journal", journal)
            .with("written", self.written)
            .with("obstacle", self.obstacle.map(Trouble::name));
        let Some(Address { area, key, name, page }) = &self.address else { return json };
        json.with("area", area.name()).with("key", key).with("name", name.as_ref()).with("page", page)
    }

    /// The key of the address in a checkpoint.
    pub fn key_in(checkpoint: &Json) -> Option<Text> {
        checkpoint.copy_text("key")
    }

    pub fn resume(rules: &Rules, reader: &Reader) -> Self {
        let (json, mut journal) = (reader.json, Vec::new());
        for change in json.get("journal").items() {
            journal.push(ScoreChange {
                id: reader.of(change).any_u32("id"),
                opponent: reader.of(change).choice("opponent", Opponent::NAMES, Opponent::ALL),
                column: change.integer("column"),
                level: change.integer("level"),
            });
        }
        Self {
            address: Self::key_in(json).map(|key| Address {
                area: reader.choice("area", Area::NAMES, Area::ALL),
                key,
                name: json.copy_text("name"),
                page: reader.text("page"),
            }),
            state: reader.choice("state", SaveState::NAMES, SaveState::ALL),
            seen: json.integer("seen").unwrap_or(NOTHING),
            left: Recent::read(json.get("left"), i64::MAX),
            scorebook: tally_format::read_scorebook(rules, reader),
            written: reader.number("written", journal.len()),
            journal,
            obstacle: json.text("obstacle").and_then(Trouble::named),
            others: Json::NULL,
        }
    }

    /// Starts the scores again from nothing, once the save has been deleted.
    pub fn forget_scores(&mut self) {
        (self.scorebook, self.written) = Default::default();
        self.journal.clear();
    }
}
