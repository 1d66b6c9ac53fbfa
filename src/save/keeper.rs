//! Decides when to read and write a save, so that no match is lost and none is overwritten unasked.
//!
//! Every input is wrapped in a [`Keeper::pull`] and a [`Keeper::push`]. Pulling first is what lets tabs share a key:
//! each change is made on top of whatever was stored last.

use super::{Refused, Store, format};
use crate::game::error::{Code, Error};
use crate::play::json::Json;
use crate::play::progress::Progress;
use crate::play::tally::Tallies;

/// Why the player is shown a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The store is blocked or full.
    Failed,
    /// Something else removed the save.
    Cleared,
    /// Something else removed the save, and the move that found this out has been saved.
    Resaved,
    /// Another tab saved while this one could not, so each holds moves that the other lacks.
    Conflict,
    Damaged,
    TooLong,
    Newer,
}

impl Trouble {
    const ALL: [Self; 7] = [
        Self::Failed,
        Self::Cleared,
        Self::Resaved,
        Self::Conflict,
        Self::Damaged,
        Self::TooLong,
        Self::Newer,
    ];

    pub fn is_unreadable(self) -> bool {
        matches!(self, Self::Damaged | Self::TooLong | Self::Newer)
    }

    pub fn cause(self) -> &'static str {
        match self {
            Self::Failed => "storage is blocked or full",
            Self::Cleared | Self::Resaved => "the save was removed by something else",
            Self::Conflict => "another tab saved while this one could not",
            Self::Damaged => "the save is damaged, and is left as it is",
            Self::TooLong => "the save is over 65536 bytes long, and is left as it is",
            Self::Newer => "the save is from a newer version, and is left as it is",
        }
    }

    pub fn error(self) -> Error {
        let code = if self.is_unreadable() { Code::SaveUnreadable } else { Code::StorageFailed };
        code.because(String::from(self.cause()) + "; play goes on in this tab")
    }
}

/// FNV-1a, cut to fit a JavaScript number.
fn fingerprint(text: &str) -> i64 {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    ((hash ^ hash >> 52) & ((1 << 52) - 1)) as i64
}

#[derive(Default)]
pub struct Keeper {
    /// The fingerprint of what the store held when it was last read or written.
    seen: Option<i64>,
    /// The tallies in the last good save, to tell this tab's results from another's.
    base: Tallies,
    /// Whether a person has played here. Until then nothing is written.
    engaged: bool,
    /// Whether the progress holds something that the store does not.
    unsaved: bool,
    /// Whether the last read failed, so that what a write would replace is unknown.
    blind: bool,
    trouble: Option<Trouble>,
}

impl Keeper {
    pub fn trouble(&self) -> Option<Trouble> {
        if self.blind { Some(Trouble::Failed) } else { self.trouble }
    }

    pub fn has_save(&self) -> bool {
        self.seen.is_some()
    }

    /// Looks at the store, and returns the save there if it is new and should replace `ours`.
    pub fn pull(&mut self, store: &dyn Store, ours: &mut Progress) -> Option<Progress> {
        let stored = store.read();
        self.blind = stored.is_err();
        let stored = stored.ok()?;
        let print = stored.as_deref().map(fingerprint);
        if std::mem::replace(&mut self.seen, print) == print {
            return None;
        }
        let Some(text) = stored else {
            self.trouble = self.engaged.then_some(Trouble::Cleared);
            // Whoever removed it meant to, so it comes back only when a person plays on.
            self.engaged &= self.unsaved;
            return None;
        };
        let theirs = match format::load(ours.current.record.rules(), store, &text) {
            Ok(theirs) => theirs,
            Err(trouble) => {
                self.trouble = Some(trouble);
                return None;
            }
        };
        let base = std::mem::replace(&mut self.base, theirs.tallies);
        self.unsaved &= format::write(&theirs) != format::write(ours);
        if self.unsaved {
            ours.tallies.merge(&base, &theirs.tallies);
            self.trouble = Some(Trouble::Conflict);
            return None;
        }
        self.trouble = None;
        ours.tallies = theirs.tallies;
        // A match made under other game attributes is not this board's.
        self.engaged = theirs.setup == ours.setup;
        self.engaged.then_some(theirs)
    }

    /// A person has moved or changed a setting.
    pub fn engage(&mut self) {
        self.engaged = true;
        self.trouble.take_if(|trouble| *trouble == Trouble::Resaved);
    }

    /// The progress has changed.
    pub fn touch(&mut self) {
        self.unsaved |= self.engaged;
    }

    /// Writes what is unsaved, unless that would replace something it should not. Returns whether it wrote.
    pub fn push(&mut self, store: &dyn Store, ours: &Progress) -> bool {
        let must_ask =
            self.trouble.is_some_and(|trouble| trouble.is_unreadable() || trouble == Trouble::Conflict);
        if !self.unsaved || self.blind || must_ask {
            return false;
        }
        let text = store.stringify(&format::write(ours));
        if store.write(Some(&text)).is_err() {
            self.trouble = Some(Trouble::Failed);
            return false;
        }
        (self.seen, self.base, self.unsaved) = (Some(fingerprint(&text)), ours.tallies, false);
        self.trouble =
            matches!(self.trouble, Some(Trouble::Cleared | Trouble::Resaved)).then_some(Trouble::Resaved);
        true
    }

    /// The player has asked to save now, over another tab's match if need be.
    pub fn retry(&mut self) {
        if self.trouble.take_if(|trouble| !trouble.is_unreadable()).is_some() {
            (self.engaged, self.unsaved) = (true, true);
        }
    }

    /// Removes the save, whatever it holds. With `start_over`, nothing more is written until a person plays.
    pub fn delete(&mut self, store: &dyn Store, start_over: bool) -> Result<(), Refused> {
        store.write(None)?;
        let engaged = self.engaged && !start_over;
        *self = Self { base: self.base, engaged, unsaved: engaged, ..Self::default() };
        Ok(())
    }

    /// Forgets what it knew of one store before using another.
    pub fn switch_store(&mut self, ours: &Progress) {
        *self = Self { base: ours.tallies, engaged: self.engaged, unsaved: self.engaged, ..Self::default() };
    }

    pub fn suspend(&self) -> Json {
        Json::object()
            .with("seen", self.seen.map_or(Json::Null, Json::Integer))
            .with("base", self.base.write())
            .with("engaged", self.engaged)
            .with("unsaved", self.unsaved)
            .with("blind", self.blind)
            .with("trouble", self.trouble.map(|trouble| trouble as u32))
    }

    pub fn resume(json: &Json) -> Option<Self> {
        Some(Self {
            seen: json.integer("seen"),
            base: Tallies::read(json.get("base"))?,
            engaged: json.flag("engaged")?,
            unsaved: json.flag("unsaved")?,
            blind: json.flag("blind")?,
            trouble: json.integer("trouble").and_then(|index: usize| Trouble::ALL.get(index).copied()),
        })
    }
}
