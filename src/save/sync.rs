//! Decides when to read and write a save, so that no match is lost and none is overwritten unasked.
//!
//! Every input is wrapped in a [`SaveSync::pull`] and a [`SaveSync::push`]. Pulling first is what lets tabs share a
//! key: each change is made on top of whatever was stored last. A match is one value, which [`SaveState`] guards.
//! The scores are a journal of changes, which can be applied to any save and never conflict.

use super::format::{self, Save};
use super::state::{SaveState, Signal};
use super::store::{Address, Refused, Store};
use super::trouble::Trouble;
use crate::game::Rules;
use crate::play::attributes::Area;
use crate::play::json::Json;
use crate::play::progress::Progress;
use crate::play::settings::Opponent;
use crate::play::tally::{REMEMBERED, ScoreChange, Scorebook};

/// How many matches a board knows again after it has left them.
const MOST_LEFT: usize = 16;

/// How many changes of the scores can wait for a store that already holds other scores.
const LONGEST_JOURNAL: usize = 256;

#[derive(Clone, Default)]
pub struct SaveSync {
    /// `None` until the board has somewhere to save.
    address: Option<Address>,
    state: SaveState,
    /// The fingerprint of this board's match in the store, when that was last read or written.
    seen: Option<i64>,
    /// The same for the places that it has left. What it finds unchanged on coming back is its own to replace.
    left: Vec<i64>,
    scorebook: Scorebook,
    /// The latest changes that this board has made to the scores, of which the store has the first `written`.
    journal: Vec<ScoreChange>,
    written: usize,
    /// Why the last pull could not read the store. What a write would replace is then unknown.
    obstacle: Option<Trouble>,
    /// The matches that the last pull found for other game attributes, unless the key held nothing.
    others: Option<Vec<Progress>>,
}

fn load(rules: &'static Rules, store: &dyn Store, area: Area, key: &str) -> Result<Option<Save>, Trouble> {
    store.read(area, key)?.map(|text| format::load(rules, store, &text)).transpose()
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

    /// Looks at the store, and returns the match there if it is new to this board and should replace `ours`.
    pub fn pull(&mut self, store: &dyn Store, ours: &Progress) -> Option<Progress> {
        let address = self.address.as_ref()?;
        let loaded = load(ours.current.history.rules(), store, address.area, &address.key);
        (self.obstacle, self.others) = (loaded.as_ref().err().copied(), None);
        let mut theirs = None;
        if let Some(Save { mut boards, scorebook, .. }) = loaded.ok()? {
            self.scorebook = scorebook;
            for &change in &self.journal[self.written..] {
                self.scorebook.apply(change);
            }
            theirs =
                boards.iter().position(|board| board.signature == ours.signature).map(|at| boards.remove(at));
            self.others = Some(boards);
        }

        let print = theirs.as_ref().map(|theirs| format::write_progress(theirs).fingerprint());
        let last = std::mem::replace(&mut self.seen, print);
        let signal = match print {
            _ if print == last => return None,
            None => Signal::FoundNothing,
            Some(print) if last.is_none() && self.state.wants_to_write() && self.left.contains(&print) => {
                return None;
            }
            Some(print) if print == format::write_progress(ours).fingerprint() => Signal::FoundSame,
            Some(_) => Signal::FoundOther,
        };
        self.signal(signal);
        theirs.filter(|_| self.state == SaveState::Saved)
    }

    /// Writes what is unsaved, unless that would replace something it should not. Returns whether it wrote.
    pub fn push(&mut self, store: &dyn Store, ours: &Progress) -> bool {
        if self.written < self.journal.len() {
            self.signal(Signal::Changed);
        }
        let Some(address) =
            self.address.as_ref().filter(|_| self.state.wants_to_write() && self.obstacle.is_none())
        else {
            return false;
        };
        let save = format::write(ours, self.others.as_deref().unwrap_or_default(), &self.scorebook);
        let wrote = store.write(address.area, &address.key, Some(&store.stringify(&save))).is_ok();
        self.signal(if wrote { Signal::Written } else { Signal::WriteRefused });
        if wrote {
            (self.seen, self.written) =
                (Some(format::write_progress(ours).fingerprint()), self.journal.len());
            self.others.get_or_insert_default();
        }
        wrote
    }

    /// The save under `key`, if it is of version 1 and holds a match with this signature.
    ///
    /// Version 1 kept the key that an element had when it was first connected, whatever changed after that.
    fn misplaced(&self, store: &dyn Store, key: &str, ours: &Progress) -> Option<Save> {
        let save = load(ours.current.history.rules(), store, self.address.as_ref()?.area, key).ok()??;
        (save.version == 1 && save.boards[0].signature == ours.signature).then_some(save)
    }

    /// Takes over a match that version 1 left under `former_key`. It is written to this board's key when it changes.
    pub fn recover(&mut self, store: &dyn Store, former_key: &str, ours: &Progress) -> Option<Progress> {
        let mut save = self.misplaced(store, former_key, ours)?;
        if !self.has_save() {
            self.scorebook = save.scorebook;
        }
        self.signal(Signal::FoundOther);
        save.boards.pop()
    }

    /// Removes the save, whatever it holds, and any that would be recovered in its place.
    pub fn delete(&mut self, store: &dyn Store, former_key: &str, ours: &Progress) -> Result<(), Refused> {
        let Some(address) = &self.address else { return Ok(()) };
        store.write(address.area, &address.key, None)?;
        if self.misplaced(store, former_key, ours).is_some() {
            store.write(address.area, former_key, None)?;
        }
        (self.seen, self.obstacle, self.others) = (None, None, None);
        Ok(())
    }

    /// Takes the board's match and its results to another key, or to other game attributes under the same one.
    pub fn move_to(&mut self, address: Option<Address>) {
        if self.left.len() == MOST_LEFT {
            self.left.remove(0);
        }
        let was_its_own = !matches!(self.state, SaveState::Idle | SaveState::Conflict);
        self.left.extend(self.seen.take().filter(|_| was_its_own));
        if address != self.address {
            (self.address, self.written) = (address, 0);
        }
        self.signal(Signal::Moved);
    }

    /// What [`SaveSync::resume`] needs. The next pull finds out the rest.
    pub fn checkpoint(&self) -> Json {
        let address = |address: &Address| {
            Json::object()
                .with("area", address.area.name())
                .with("key", address.key.as_str())
                .with("name", address.name.as_deref())
                .with("page", address.page.as_str())
        };
        let change = |ScoreChange { id, opponent, column, level }| {
            Json::object()
                .with("id", id)
                .with("opponent", opponent.name())
                .with("column", column)
                .with("level", level)
        };
        format::write_scorebook(&self.scorebook)
            .with("address", self.address.as_ref().map(address))
            .with("state", self.state.name())
            .with("seen", self.seen)
            .with("left", Json::list(self.left.len(), &|index| self.left[index].into()))
            .with("journal", Json::list(self.journal.len(), &|index| change(self.journal[index])))
            .with("written", self.written as u32)
            .with("obstacle", self.obstacle.map(Trouble::name))
    }

    pub fn resume(rules: &Rules, json: &Json) -> Option<Self> {
        let address = |json: &Json| {
            Some(Address {
                area: Area::named(json.text("area")?)?,
                key: json.text("key")?.into(),
                name: json.text("name").map(Into::into),
                page: json.text("page")?.into(),
            })
        };
        let change = |json: &Json| {
            Some(ScoreChange {
                id: json.integer("id")?,
                opponent: Opponent::named(json.text("opponent")?)?,
                column: json.integer("column"),
                level: json.integer("level"),
            })
        };
        Some(Self {
            address: address(json.get("address")),
            state: SaveState::named(json.text("state")?)?,
            seen: json.integer("seen"),
            left: json.get("left").items().iter().filter_map(Json::as_integer).collect(),
            scorebook: format::read_scorebook(rules, json)?,
            journal: json.get("journal").items().iter().filter_map(change).collect(),
            written: json.integer("written")?,
            obstacle: json.text("obstacle").and_then(Trouble::named),
            others: None,
        })
    }

    /// Starts the scores again from nothing, once the save has been deleted.
    pub fn forget_scores(&mut self) {
        (self.scorebook, self.journal, self.written) = Default::default();
    }
}
