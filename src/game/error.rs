//! Refusals and faults, as pages see them.

use super::names::named_enum;
use super::text::Text;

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
    #[inline(always)]
    pub fn because(self, message: impl Into<Text>) -> Error {
        self.with_message(message.into())
    }

    #[inline(never)]
    fn with_message(self, message: Text) -> Error {
        Box::new(Failure { code: self, message })
    }
}

/// What is wrong with a value, as the end of a sentence that starts with it.
pub type Fault = Text;

/// The message is for the page's author: it says what was given and what would work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub code: Code,
    pub message: Text,
}

/// It is boxed so that a `Result` fits in a register.
pub type Error = Box<Failure>;

pub fn game_over() -> Error {
    Code::GameOver.because("the match is over: undo a move or start a new match")
}

pub type Result<T> = std::result::Result<T, Error>;

/// Quotes someone's text for a message, cut short if it is long.
pub fn quote(text: &str) -> Text {
    const LONGEST: usize = 40;
    let mut quoted = Text::from("\"");
    for (index, character) in text.chars().enumerate() {
        if index == LONGEST {
            return quoted + "…\"";
        }
        quoted = quoted + character;
    }
    quoted + '"'
}
