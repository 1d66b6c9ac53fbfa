//! Which save is a board's, as its element changes round it. `docs/saving.md` gives these rules in words.

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use super::state::{SaveState, Signal};
use super::store::Address;
use super::sync::SaveSync;
use crate::play::attributes::Attributes;
use crate::play::board::Board;

/// How firmly a board holds on to its match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Attachment {
    /// Nobody has played on the board since it opened its save, so it shows whatever a reload would.
    #[default]
    Following,
    InPlay,
    /// Its match belongs to no save: it is a diagram, or a bad value has just set its own match aside.
    Detached,
}

/// A match that waits, untouched, while the element is a diagram or has a bad value.
#[derive(Serialize, Deserialize)]
struct SetAside {
    board: Board,
    sync: SaveSync,
    attachment: Attachment,
    /// How many bad values the element had before.
    key_errors: usize,
}

/// What a change of the element means for a match that is, or should be, set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diversion {
    None,
    /// The element has become a diagram or gained a bad value, or still is so.
    SetAside,
    BringBack,
    /// A bad value has been put right to what it fell back to, and the match that was played under it goes on.
    DropAside,
}

/// What a change of the element means for the match on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transition {
    Keep,
    /// Show what a reload would.
    Reopen,
    /// The game attributes of a board in play have changed, so a new match starts, to be saved here.
    Restart(Option<Address>),
    /// The match goes on, and is saved here from now on.
    Move(Address),
}

#[derive(Default, Serialize, Deserialize)]
pub struct SaveBinding {
    sync: SaveSync,
    attachment: Attachment,
    aside: Option<Box<SetAside>>,
}

impl SaveBinding {
    pub fn sync(&self) -> &SaveSync {
        &self.sync
    }

    pub fn sync_mut(&mut self) -> &mut SaveSync {
        &mut self.sync
    }

    /// The key that no identical board may take, even while this one is a diagram or saves nothing.
    pub fn held_key(&self) -> Option<&str> {
        let sync = self.aside.as_ref().map_or(&self.sync, |aside| &aside.sync);
        sync.address().map(|address| address.key.as_str())
    }

    /// Whether the board holds nothing that a person has played or that came from a save.
    pub fn is_blank(&self) -> bool {
        self.attachment == Attachment::Following && self.sync.state() == SaveState::Idle
    }

    /// A person has done something worth saving.
    pub fn note_played(&mut self) {
        if self.attachment != Attachment::Detached {
            self.attachment = Attachment::InPlay;
            self.sync.signal(Signal::Played);
        }
    }

    pub fn diversion(&self, board: &Board, old: &Attributes, now: &Attributes) -> Diversion {
        let known_errors = self.aside.as_ref().map_or(old.key_errors, |aside| aside.key_errors);
        let is_same_save = board.signature() == now.signature
            && (now.storage, &now.storage_key) == (old.storage, &old.storage_key);
        let is_misled = now.key_errors > known_errors && (self.aside.is_some() || !is_same_save);
        match &self.aside {
            _ if now.readonly || is_misled => Diversion::SetAside,
            None => Diversion::None,
            Some(_) if self.attachment == Attachment::InPlay && is_same_save => Diversion::DropAside,
            Some(_) => Diversion::BringBack,
        }
    }

    /// `key_errors` is how many bad values the element had before the change.
    pub fn divert(&mut self, diversion: Diversion, board: &mut Board, now: &Attributes, key_errors: usize) {
        match diversion {
            Diversion::None => {}
            Diversion::SetAside if self.aside.is_none() => {
                let (board, sync) = (board.clone(), self.sync.clone());
                self.aside =
                    Some(Box::new(SetAside { board, sync, attachment: self.attachment, key_errors }));
                self.attachment = Attachment::Detached;
            }
            Diversion::SetAside if now.readonly => self.attachment = Attachment::Detached,
            Diversion::SetAside => {}
            Diversion::DropAside => self.aside = None,
            Diversion::BringBack => {
                if let Some(aside) = self.aside.take() {
                    *board = aside.board;
                    self.sync = aside.sync;
                    self.attachment = aside.attachment;
                }
            }
        }
    }

    pub fn transition(&self, board: &Board, now: &Situation) -> Transition {
        let (attributes, was) = (&now.attributes, self.sync.address());
        let has_signature = board.signature() == attributes.signature;
        // A router reuses an element for another page by changing its `storage-key`, or its page and game together.
        let is_reused = was.is_some_and(|was| {
            let is_other_page = attributes.storage_key.is_none() && was.page != now.page && !has_signature;
            attributes.saves() && (was.name != attributes.storage_key || is_other_page)
        });
        // Turning saving off changes no match.
        let is_in_place = !attributes.saves()
            || was.is_some_and(|was| was.area == attributes.storage && was.key == now.key);
        match (self.attachment, now.address(), was) {
            (Attachment::Following, ..) if has_signature && is_in_place => Transition::Keep,
            (Attachment::Detached, ..) if has_signature && attributes.readonly => Transition::Keep,
            (Attachment::Following | Attachment::Detached, ..) => Transition::Reopen,
            (Attachment::InPlay, ..) if is_reused => Transition::Reopen,
            (Attachment::InPlay, address, _) if !has_signature => Transition::Restart(address),
            (Attachment::InPlay, Some(address), None) => Transition::Move(address),
            // A board in play keeps its key.
            (Attachment::InPlay, Some(address), Some(was)) if address.area != was.area => {
                Transition::Move(Address { area: address.area, ..was.clone() })
            }
            (Attachment::InPlay, ..) => Transition::Keep,
        }
    }

    /// Binds the board to the place that its `transition` leads to.
    pub fn follow(&mut self, transition: &Transition, now: &Situation) {
        match transition {
            Transition::Keep => {}
            Transition::Move(address) => self.sync.move_to(Some(address.clone())),
            Transition::Restart(address) => {
                self.sync.move_to(address.clone());
                self.sync.signal(Signal::Restarted);
            }
            Transition::Reopen => {
                let is_diagram = now.attributes.readonly && self.aside.is_some();
                self.attachment = if is_diagram { Attachment::Detached } else { Attachment::Following };
                match now.address() {
                    // Where nothing is saved, the scores have only the element to belong to.
                    None => self.sync.move_to(None),
                    address => self.sync = SaveSync::at(address),
                }
            }
        }
    }
}
