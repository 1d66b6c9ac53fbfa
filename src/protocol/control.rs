//! The controls in the shadow DOM, by the names that the view gives them and the shell hands back.

use serde::Serialize;

use crate::game::names::named_enum;
use crate::play::json::{BadShape, FromJson, Json};

named_enum! {
    /// A button's `data-action`.
    pub enum Action {
        New = "new",
        Undo = "undo",
        Hint = "hint",
        DismissHint = "dismiss-hint",
        Resign = "resign",
        /// Its `value` is the one of two players who resigns.
        ResignAs = "resign-as",
        Reset = "reset",
        Confirm = "confirm",
        Cancel = "cancel",

        TryAgain = "try-again",
        Restart = "restart",
        Refute = "refute",
        GiveUp = "give-up",
        PlayAnswer = "play-answer",

        OpenReview = "open-review",
        CloseReview = "close-review",
        FirstMove = "first-move",
        PreviousMove = "previous-move",
        NextMove = "next-move",
        LastMove = "last-move",
        /// Its `value` is the number of moves to show.
        ShowMove = "show-move",
        Results = "results",
        /// Its `value` is how many moves of the best line to play.
        PlayLine = "play-line",
        /// Draws the play that a reason speaks of, after the move that was played or after the better one.
        FollowPlayed = "follow-played",
        FollowBetter = "follow-better",
        More = "more",
        Chains = "chains",
        PlayOn = "play-on",
        RetryMistake = "retry-mistake",
        BackToMatch = "back-to-match",
        Copy = "copy",

        Settings = "settings",
        Help = "help",
        Storage = "storage",
        Delete = "delete",
        Retry = "retry",
        Discard = "discard",
    }
}

impl FromJson for Action {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        Self::named(&String::from_json(json)?).ok_or(BadShape)
    }
}

named_enum! {
    /// The `name` of an input that is not a setting's.
    pub enum Field {
        Slider = "show-move",
        FirstName = "name-one",
        SecondName = "name-two",
        /// It is there only to be selected.
        Record = "record",
    }
}

/// Where a visitor's action sends the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "type")]
pub enum Focus {
    /// The board's one tab stop.
    #[serde(rename = "board")]
    Board,
    #[serde(rename = "button")]
    Button { action: Action },
    #[serde(rename = "input")]
    Input { name: Field },
}
