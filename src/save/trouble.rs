//! What can stand between a board and its save.

use super::store::Refused;
use crate::game::error::{Code, Error};
use crate::game::names::named_enum;
use crate::play::json::BadShape;

named_enum! {
    /// Why the player is shown a notice.
    pub enum Trouble {
        /// The store is blocked or full.
        Failed = "failed",
        /// The page can never save.
        Impossible = "impossible",
        /// Something else removed the save.
        Cleared = "cleared",
        /// Something else removed the save, and the move that found this out has been saved.
        Resaved = "resaved",
        /// Another tab saved while this one could not, so each holds moves that the other lacks.
        Conflict = "conflict",
        Damaged = "damaged",
        TooLong = "too-long",
        Newer = "newer",
    }
}

impl From<Refused> for Trouble {
    fn from(refused: Refused) -> Self {
        if refused == Refused::ForGood { Self::Impossible } else { Self::Failed }
    }
}

impl From<BadShape> for Trouble {
    fn from(_: BadShape) -> Self {
        Self::Damaged
    }
}

impl Trouble {
    pub fn is_unreadable(self) -> bool {
        matches!(self, Self::Damaged | Self::TooLong | Self::Newer)
    }

    /// The trouble that a page is told of. It need not know whether a removed save has been written again.
    pub fn for_page(self) -> Self {
        if self == Self::Resaved { Self::Cleared } else { self }
    }

    pub fn error(self) -> Error {
        let cause = match self {
            Self::Failed => "storage is blocked or full",
            Self::Impossible => "a sandboxed frame has no storage without allow-same-origin",
            Self::Cleared | Self::Resaved => "the save was removed by something else",
            Self::Conflict => "another tab saved while this one could not",
            Self::Damaged => "the save is damaged, and is left as it is",
            Self::TooLong => "the save is over 1 MiB long, and is left as it is",
            Self::Newer => "the save is from a newer version, and is left as it is",
        };
        let code = if self.is_unreadable() { Code::SaveUnreadable } else { Code::StorageFailed };
        code.because(format!("{cause}; play goes on in this tab"))
    }
}
