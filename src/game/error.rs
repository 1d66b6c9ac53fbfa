//! Refusals and faults, as pages see them.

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
        Box::new(Failure { code: self, message: message.into() })
    }
}

/// The message is for the page's author: it says what was given and what would work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub code: Code,
    pub message: String,
}

/// It is boxed so that a `Result` fits in a register.
pub type Error = Box<Failure>;

pub fn game_over() -> Error {
    Code::GameOver.because("the match is over: undo a move or start a new match")
}

pub type Result<T> = std::result::Result<T, Error>;

/// Quotes someone's text for a message, cut short if it is long.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from('"');
    for (index, character) in text.chars().enumerate() {
        if index == LONGEST {
            quoted.push('…');
            break;
        }
        quoted.push(character);
    }
    quoted + "\""
}
