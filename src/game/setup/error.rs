//! Why a text is not a setup.

use crate::error::{Error, quote};
use crate::spelling::{SizeError, TooLong};

/// Lines of text are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("is not a position: use a list such as \"{example}\", or a drawing of the whole board")]
    NotAPosition { example: &'static str },
    #[error("has a bad item: {0}")]
    BadLine(Error),
    #[error("has {}, which does not fit this board: use items such as \"{example}\"", quote(.item))]
    BadItem { item: String, example: &'static str },
    #[error("gives {0} twice: use it once")]
    Repeated(String),
    #[error("has {}, which names no side: use {choices}", quote(.text))]
    UnknownSide { text: String, choices: String },
    #[error("has {} on line {line}, which has no place in a drawing: correct it, or remove it", quote(.text))]
    Stray { line: usize, text: String },
    #[error("draws a {size} board, which {cause}")]
    BadSize { size: String, cause: SizeError },
    #[error("draws a {drawn} board, but the size is {given}: use {drawn}, or give no size")]
    OtherSize { drawn: String, given: String },
    #[error(
        "does not say which side \"{0}\" is: put 1 or 2 in each closed box, or add a line such as {0}=first"
    )]
    UnknownOwner(char),
    /// A fault in a drawing of one game, in that game's own words.
    #[error("is unclear, as {0}")]
    Unclear(String),
    /// A board that the rules of one game cannot reach, in that game's own words.
    #[error("is impossible, as {0}")]
    Impossible(String),
}
