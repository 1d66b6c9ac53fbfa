//! Reads one game's sizes and lists of moves as people type and paste them.

use super::error::{Code, Error, Result, quote};
use super::geometry::{Move, Size};
use super::rules::{Game, Rules};
use super::spelling::sides;
pub use super::spelling::{
    LONGEST_TEXT, SizeError, TooLong, check_length, foreign_character, number, points, squeeze, words,
};
use super::words::split_moves;
pub use super::words::{fold, has_word, holds_drawing, names_point};

/// Moves as a `position` attribute lists them.
pub fn write_moves(game: &dyn Game, moves: &[Move]) -> String {
    moves.iter().map(|&at| game.write(at)).collect::<Vec<_>>().join(" ")
}

/// Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("fails at move {number}: {cause}")]
    Illegal { number: usize, cause: Error },
    #[error("fails at move {number}: {} comes after the end of the match", quote(.text))]
    AfterTheEnd { number: usize, text: String },
    #[error("is not a list of moves: use setup for a drawing, or for any position with no history")]
    NotAList,
}

impl Rules {
    /// Reads `4` or `4x5`.
    pub fn read_size(&self, text: &str) -> Result<Size, SizeError> {
        let (least, most) = self.sides;
        let rectangles = if self.allows_rectangles { ", or columns by rows such as 4x5" } else { "" };
        let allowed = format!("{least} to {most}{rectangles}");
        match sides(text) {
            Some((columns, rows)) if columns.max(rows) > most => Err(SizeError::TooLarge { allowed }),
            Some((columns, rows)) if columns.min(rows) < least => Err(SizeError::TooSmall { allowed }),
            Some((columns, rows)) if columns != rows && !self.allows_rectangles => {
                Err(SizeError::NotSquare { allowed })
            }
            Some((columns, rows)) => Ok(Size { columns, rows }),
            None => Err(SizeError::NotASize { text: text.into(), allowed }),
        }
    }

    /// Reads and replays a list of moves from the empty board.
    pub fn read_moves(&self, size: Size, text: &str) -> Result<Vec<Move>, MovesError> {
        self.play_moves(&mut *(self.start)(size), text)
    }

    /// Reads a list of moves, and makes them in `game`. After a refusal, `game` may hold some of them.
    pub fn play_moves(&self, game: &mut dyn Game, text: &str) -> Result<Vec<Move>, MovesError> {
        check_length(text)?;
        let items = split_moves(text, self.points_per_move);
        if is_no_list(text, &items) {
            return Err(MovesError::NotAList);
        }
        let mut moves = Vec::new();
        for text in items {
            let number = moves.len() + 1;
            match game.read(&text).and_then(|at| game.apply(at).map(|()| at)) {
                Ok(at) => moves.push(at),
                Err(cause) if cause.code == Code::GameOver => {
                    return Err(MovesError::AfterTheEnd { number, text });
                }
                Err(cause) => return Err(MovesError::Illegal { number, cause }),
            }
        }
        Ok(moves)
    }
}

/// Whether text is a drawing or a setup, or has no move and yet is more than an empty list such as `[]`.
///
/// Punctuation only separates moves, so a drawing would otherwise pass for no moves at all.
fn is_no_list(text: &str, items: &[String]) -> bool {
    let plain = squeeze(text);
    let holds_something = plain.chars().any(|character| !"[](){}\"',;".contains(character));
    let is_drawn_in_line =
        !names_point(text) && plain.len() >= 9 && plain.chars().all(|one| "xo._-/".contains(one));
    items.is_empty() && holds_something
        || holds_drawing(text)
        || is_drawn_in_line
        || ["=x", "=o", "=first", "=second"].iter().any(|owner| plain.contains(owner))
}

/// Reads one move from outside the crate.
pub fn read_move(game: &dyn Game, text: &str) -> Result<Move> {
    check_length(text).map_err(|cause| Code::IllegalMove.because(format!("{} {cause}", quote(text))))?;
    game.read(text)
}
