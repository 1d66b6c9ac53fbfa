//! Reads points, sizes and lists of moves as people type and paste them.

use super::error::{Code, Error, Result, quote};
use super::geometry::{Move, Point, Size};
use super::rules::{Game, Rules};
pub use super::words::{fold, has_word, holds_drawing, names_point};
use super::words::{is_punctuation, split_moves, split_words};

/// The most characters in any attribute or move. A whole 7×7 match takes 671.
pub const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is too long: use at most {LONGEST_TEXT} characters")]
pub struct TooLong;

pub fn check_length(text: &str) -> Result<(), TooLong> {
    if text.chars().nth(LONGEST_TEXT).is_some() { Err(TooLong) } else { Ok(()) }
}

/// The text folded, and with no white space at all.
pub fn squeeze(text: &str) -> String {
    text.chars().map(fold).filter(|character| !matches!(character, ' ' | '\n')).collect()
}

/// The folded items of a list that has spaces, commas or semicolons between them.
pub fn words(text: &str) -> Vec<String> {
    let folded: String = text.chars().map(fold).collect();
    folded.split([' ', '\n', ',', ';']).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// A run of digits as a number. One that is too large for a `u64` is the largest, so that a caller's own limit
/// refuses it as too large and not as nonsense.
pub fn number(digits: &str) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

fn small_number(digits: &str) -> Option<u8> {
    number(digits).map(|number| number.try_into().unwrap_or(u8::MAX))
}

fn point(word: &str) -> Option<Point> {
    let mut characters = word.chars();
    let letter = characters.next().filter(char::is_ascii_lowercase)?;
    // Row 0 wraps to a row that no board has.
    Some(Point { x: letter as u8 - b'a', y: small_number(characters.as_str())?.wrapping_sub(1) })
}

/// Reads exactly `N` points, such as `b2` or `A1 – B1`.
pub fn points<const N: usize>(text: &str) -> Option<[Point; N]> {
    let (words, _) = split_words(text);
    let points: Option<Vec<Point>> = words.iter().map(|word| point(&word.text)).collect();
    points?.try_into().ok()
}

/// Completes "is not a square" and the like, if the cause is a character that may only look right, such as a
/// Cyrillic `а`. Otherwise it is empty.
pub fn foreign_character(text: &str) -> String {
    match text.chars().map(fold).find(|&character| !character.is_ascii() && !is_punctuation(character)) {
        Some(character) => {
            format!(", as U+{:04X} in it is not a plain letter (a to z) or digit", u32::from(character))
        }
        None => String::new(),
    }
}

impl Point {
    /// `a1` for the top left.
    pub fn name(self) -> String {
        format!("{}{}", char::from(b'a' + self.x), self.y + 1)
    }
}

impl Size {
    /// Columns by rows, such as `4x5`.
    pub fn name(self) -> String {
        format!("{}x{}", self.columns, self.rows)
    }
}

/// Moves as a `position` attribute lists them.
pub fn write_moves(game: &dyn Game, moves: &[Move]) -> String {
    moves.iter().map(|&at| game.write(at)).collect::<Vec<_>>().join(" ")
}

/// The columns and rows of `4`, `4x5`, `4 by 5` and the like. `4.5`, `4-5` and `-4` mean something else.
fn sides(text: &str) -> Option<(u8, u8)> {
    // The shape of `4 by 5` is `0by0`.
    let mut shape = String::new();
    let mut numbers: Vec<String> = Vec::new();
    let mut follows_digit = false;
    for character in text.chars().map(fold) {
        match numbers.last_mut() {
            Some(digits) if character.is_ascii_digit() && follows_digit => digits.push(character),
            _ if character.is_ascii_digit() => {
                shape.push('0');
                numbers.push(character.into());
            }
            _ if !is_punctuation(character) || matches!(character, ',' | '-' | '.') => shape.push(character),
            _ => {}
        }
        follows_digit = character.is_ascii_digit();
    }
    match shape.as_str() {
        // A Cyrillic keyboard has its own letter for the cross.
        "0" | "00" | "0x0" | "0by0" | "0\u{445}0" => {
            small_number(numbers.first()?).zip(small_number(numbers.last()?))
        }
        _ => None,
    }
}

/// Each variant holds the sizes that would work, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("is too large: use {allowed}")]
    TooLarge { allowed: String },
    #[error("is too small: use {allowed}")]
    TooSmall { allowed: String },
    #[error("is not square: use {allowed}")]
    NotSquare { allowed: String },
    #[error("is not a size{}: use {allowed}", foreign_character(.text))]
    NotASize { text: String, allowed: String },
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
