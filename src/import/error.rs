//! Why a text could not be read as a match.

use crate::game::error::{Code, Error, quote};
use crate::game::notation::{MovesError, SizeError};
use crate::game::setup::SetupError;
use crate::play::record::RecordError;

/// The most bytes in a text.
pub const LARGEST_TEXT: usize = 64 * 1024;

/// Each ends a sentence that starts with "the text". Lines are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("is too large: use at most {} kB", LARGEST_TEXT / 1024)]
    TooLarge,
    #[error("is empty: use {FORMS}")]
    Empty,
    #[error("holds no match or position: use {FORMS}")]
    Unknown,
    #[error("could be a board of either game: say which game it is")]
    EitherGame,
    #[error("needs a board of at least {least}, and does not say which: put the size first, such as {least}")]
    NoSize { least: String },
    #[error("is for a {size} board, which {cause}")]
    BadSize { size: String, cause: SizeError },
    #[error("does not start with its size: a KSquares file starts with columns,rows, such as 3,3")]
    NoHeading,
    #[error("has {} on line {line}, which is not a move: use two dots, such as (0, 0) - (1, 0)", quote(.text))]
    NotAMove { line: usize, text: String },
    #[error("has {} on line {line}, which {fault}", quote(.text))]
    IllegalMove { line: usize, text: String, fault: String },
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

const FORMS: &str = "a record, a link, a list of moves, a drawing or a KSquares file";

impl From<ImportError> for Error {
    fn from(cause: ImportError) -> Self {
        Code::BadRecord.because(format!("the text {cause}"))
    }
}
