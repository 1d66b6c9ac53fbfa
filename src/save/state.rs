//! How a board's match stands to the one in its save, as a state machine.

use super::trouble::Trouble;
use crate::game::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub enum SaveState {
        /// The board holds nothing worth saving. Nothing is written until a person plays.
        #[default]
        Idle = "idle",
        /// The two are the same, and each change will be written.
        Saved = "saved",
        /// The board holds a change that has yet to be written.
        Unsaved = "unsaved",
        /// As `Unsaved`, but the match is one that the page started and nobody has played in. It is not worth another.
        Restarted = "restarted",
        /// The store has refused that change.
        Refused = "refused",
        /// Something removed the save. It meant to, so the save comes back only when a person plays on.
        Cleared = "cleared",
        /// A person has played on after that.
        Resaving = "resaving",
        /// That has been written, and the notice of it stays until they play again.
        Resaved = "resaved",
        /// Each holds something that the other lacks. Only the player may choose.
        Conflict = "conflict",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A person has moved or changed a setting.
    Played,
    /// Anything about the board's match has changed.
    Changed,
    /// The page has changed a game attribute of a board in play.
    Restarted,
    /// The player has asked to save now, over another match if need be.
    Insisted,
    Written,
    WriteRefused,
    /// The store turns out to hold just what the board does.
    FoundSame,
    /// The store turns out to hold a match that the board has not seen.
    FoundOther,
    FoundNothing,
    /// The board has deleted its own save.
    Deleted,
    /// The board saves somewhere else now, or has thrown away a save that it could not read.
    Moved,
}

impl SaveState {
    pub fn after(self, signal: Signal) -> Self {
        match (self, signal) {
            (_, Signal::Deleted) => Self::Idle,
            (_, Signal::FoundSame) => Self::Saved,
            (_, Signal::Restarted) => Self::Restarted,
            (_, Signal::WriteRefused) => Self::Refused,

            (Self::Resaving, Signal::Written) => Self::Resaved,
            (_, Signal::Written) => Self::Saved,

            (Self::Idle, Signal::Moved | Signal::FoundNothing) => self,
            (_, Signal::Moved | Signal::Insisted) => Self::Unsaved,

            (Self::Saved | Self::Resaved | Self::Cleared, Signal::FoundNothing) => Self::Cleared,
            (_, Signal::FoundNothing) => Self::Resaving,

            // In `Saved`, the board takes over what it found.
            (Self::Idle | Self::Saved | Self::Resaved | Self::Cleared, Signal::FoundOther) => Self::Saved,
            (Self::Restarted, Signal::FoundOther) => Self::Idle,
            (_, Signal::FoundOther) => Self::Conflict,

            (Self::Idle | Self::Saved | Self::Resaved | Self::Restarted, Signal::Played) => Self::Unsaved,
            (Self::Cleared, Signal::Played) | (Self::Resaved, Signal::Changed) => Self::Resaving,
            (Self::Saved, Signal::Changed) => Self::Unsaved,
            (_, Signal::Played | Signal::Changed) => self,
        }
    }

    pub fn wants_to_write(self) -> bool {
        matches!(self, Self::Unsaved | Self::Restarted | Self::Refused | Self::Resaving)
    }

    pub fn trouble(self) -> Option<Trouble> {
        match self {
            Self::Idle | Self::Saved | Self::Unsaved | Self::Restarted => None,
            Self::Refused => Some(Trouble::Failed),
            Self::Cleared | Self::Resaving => Some(Trouble::Cleared),
            Self::Resaved => Some(Trouble::Resaved),
            Self::Conflict => Some(Trouble::Conflict),
        }
    }
}
