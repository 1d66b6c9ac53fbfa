//! Reads a match or a position in any form that people have it in. Only the engine carries this.
//!
//! The shell has already decoded a link. What is left is a record, a KSquares file, a drawing, or a list.

mod drawing;
mod error;
mod known;
mod ksquares;
mod list;
mod prose;

pub use error::{ImportError, LARGEST_TEXT};
pub use known::Known;

use crate::game::notation::{holds_drawing, names_point, squeeze};
use crate::play::history::History;
use crate::play::record::{self, RecordError};
use crate::play::roster::Roster;
use crate::{dots, tictactoe};

pub struct Imported {
    pub history: History,
    pub record: String,
}

impl Imported {
    /// A match between two people, of whose moves the first `start` are its starting position.
    pub fn new(history: History, start: usize) -> Self {
        Self { record: record::write_history(&history, start), history }
    }
}

/// ```
/// use pencil_games::import::{Known, read};
///
/// let history = read("2,2\n(0, 0) - (1, 0)", Known::default()).unwrap().history;
/// assert_eq!((history.size().name(), history.write()), ("2x2".into(), "a1-b1".into()));
/// ```
pub fn read(text: &str, known: Known) -> Result<Imported, ImportError> {
    if text.len() > LARGEST_TEXT {
        return Err(ImportError::TooLarge);
    }
    if squeeze(text).is_empty() {
        return Err(ImportError::Empty);
    }
    let found = match record::find(&dots::RULES, text) {
        Err(RecordError::OtherGame { .. }) => record::find(&tictactoe::RULES, text),
        found => found,
    };
    match found {
        Ok(played) => {
            let roster = Roster::of_record(&played, played.names().clone());
            Ok(Imported { history: played.history().clone(), record: record::write(&played, &roster) })
        }
        Err(RecordError::NotARecord) => Ok(Imported::new(read_position(text, known)?, 0)),
        Err(RecordError::OtherGame { .. }) => Err(RecordError::Altered.into()),
        Err(cause) => Err(cause.into()),
    }
}

fn read_position(text: &str, known: Known) -> Result<History, ImportError> {
    let body = prose::body(text);
    if ksquares::is_file(&body) {
        ksquares::read(&body, known.size_for(&dots::RULES))
    } else if !names_point(&body) && !list::is_turn(&body) || holds_drawing(&body) {
        drawing::read(&body, known)
    } else {
        list::read(&body, prose::heading(text, known))
    }
}
