//! Refusals and faults, as pages see them.

use std::fmt::Display;

use serde::Serialize;

use super::names::named_enum;

named_enum! {
    /// The stable part of an [`Error`].
    pub enum Code {
        IllegalMove = "illegal-move",
        NotYourTurn = "not-your-turn",
        GameOver = "game-over",
        Unavailable = "unavailable",
        BadSetting = "bad-setting",
        BadRecord = "bad-record",
        StorageFailed = "storage-failed",
        SaveUnreadable = "save-unreadable",
    }
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into() }
    }
}

/// Why something was not done. The message is for the page's author: it says what was given and what would work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Refusal"))]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

impl Error {
    /// For a value that an attribute, an option or an argument cannot take.
    ///
    /// Every parser's error displays as the end of a sentence that starts with the value, so the message reads
    /// `size="9" is too large: use 3 to 5`.
    pub fn bad_setting(name: &str, value: &str, cause: impl Display) -> Self {
        Code::BadSetting.because(format!("{name}={} {cause}", quote(value)))
    }

    /// For a record that cannot be opened.
    pub fn bad_record(text: &str, cause: impl Display) -> Self {
        Self { code: Code::BadRecord, ..Self::bad_setting("record", text, cause) }
    }

    pub fn game_over() -> Self {
        Code::GameOver.because("the match is over: undo a move or start a new match")
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Quotes someone's text for a message, cut short if it is long.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    // A message is one line.
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let text = if text.contains(['\n', '\r']) { lines.collect::<Vec<_>>().join(" / ") } else { text.into() };
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("\"{start}{ellipsis}\"")
}
