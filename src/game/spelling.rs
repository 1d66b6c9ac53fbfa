//! Reads numbers, points and sizes as people type and paste them, in any game.

use super::geometry::{Point, Size};
use super::words::{fold, is_punctuation, split_words};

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

/// The columns and rows of `4`, `4x5`, `4 by 5` and the like. `4.5`, `4-5` and `-4` mean something else.
pub fn sides(text: &str) -> Option<(u8, u8)> {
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
