//! Reads points, sizes and lists of moves as people type and paste them.

use super::error::{Code, Result, quote};
use super::geometry::{Move, Point, Size};
use super::rules::{Game, Rules};
pub use super::words::fold;
use super::words::{is_punctuation, split_moves, split_words};

/// The most characters in any attribute or move. A whole 7×7 match takes 671.
pub const LONGEST_TEXT: usize = 4096;

/// Why text of this length is refused, if it is.
pub fn too_long(text: &str) -> Option<String> {
    text.chars().nth(LONGEST_TEXT).map(|_| format!("is too long: use at most {LONGEST_TEXT} characters"))
}

/// The text folded, and with no white space at all.
pub fn squeeze(text: &str) -> String {
    text.chars().map(fold).filter(|character| !matches!(character, ' ' | '\n')).collect()
}

/// A run of digits as a number, which stops growing at the largest `u64`.
pub fn number(digits: &[u8]) -> Option<u64> {
    let append = |sum: u64, digit: &u8| {
        digit
            .is_ascii_digit()
            .then(|| if sum < u64::MAX / 10 { 10 * sum + u64::from(digit - b'0') } else { u64::MAX })
    };
    if digits.is_empty() { None } else { digits.iter().try_fold(0, append) }
}

fn small_number(digits: &[u8]) -> Option<u8> {
    number(digits).map(|number| number.min(255) as u8)
}

/// Reads exactly `N` points, such as `b2` or `A1 – B1`.
pub fn points<const N: usize>(text: &str) -> Option<[Point; N]> {
    let (words, _) = split_words(text);
    let mut points = [Point { x: 0, y: 0 }; N];
    for (point, word) in points.iter_mut().zip(&words) {
        let [letter @ b'a'..=b'z', digits @ ..] = word.text.as_bytes() else { return None };
        // Row 0 wraps to a row that no board has.
        *point = Point { x: letter - b'a', y: small_number(digits)?.wrapping_sub(1) };
    }
    (words.len() == N).then_some(points)
}

/// Completes "is not a square" and the like, if the cause is a character that may only look right, such as a
/// Cyrillic `а`. Otherwise it is empty.
pub fn foreign_character(text: &str) -> String {
    let is_foreign = |character: &char| !character.is_ascii() && !is_punctuation(*character);
    let Some(character) = text.chars().map(fold).find(is_foreign) else { return String::new() };
    let mut cause = String::from(", as U+");
    for place in (0..6).rev().filter(|place| *place < 4 || character as u32 >> (4 * place) > 0) {
        cause.push(char::from(b"0123456789ABCDEF"[character as usize >> (4 * place) & 15]));
    }
    cause + " in it is not a plain letter (a to z) or digit"
}

impl Point {
    /// `a1` for the top left.
    pub fn name(self) -> String {
        [char::from(b'a' + self.x), char::from(b'1' + self.y)].into_iter().collect()
    }
}

impl Size {
    /// Columns by rows, such as `4x5`.
    pub fn name(self) -> String {
        format!("{}x{}", usize::from(self.columns), usize::from(self.rows))
    }
}

/// Moves as a `position` attribute lists them.
pub fn write_moves(game: &dyn Game, moves: &[Move]) -> String {
    let mut text = String::new();
    for &at in moves {
        if !text.is_empty() {
            text.push(' ');
        }
        text += &game.write(at);
    }
    text
}

/// The columns and rows of `4`, `4x5`, `4 by 5` and the like. `4.5`, `4-5` and `-4` mean something else.
fn sides(text: &str) -> Option<(u8, u8)> {
    let (mut shape, mut sides, mut is_in_number) = (String::new(), [0_u8; 2], false);
    for character in text.chars().map(fold) {
        if character.is_ascii_digit() {
            if !is_in_number {
                shape.push('0');
                sides = [sides[1], 0];
            }
            sides[1] = sides[1].saturating_mul(10).saturating_add(character as u8 - b'0');
        } else if !is_punctuation(character) || matches!(character, ','..='.') {
            shape.push(character);
        }
        is_in_number = character.is_ascii_digit();
    }
    match shape.as_str() {
        "0" => Some((sides[1], sides[1])),
        // A Cyrillic keyboard has its own letter for the cross.
        "00" | "0x0" | "0by0" | "0\u{445}0" => Some((sides[0], sides[1])),
        _ => None,
    }
}

impl Rules {
    /// Reads `4` or `4x5`. The error completes a sentence that starts with the value.
    pub fn read_size(&self, text: &str) -> std::result::Result<Size, String> {
        let (least, most) = self.sides;
        let fault = match sides(text) {
            Some((columns, rows)) if columns.max(rows) > most => "is too large",
            Some((columns, rows)) if columns.min(rows) < least => "is too small",
            Some((columns, rows)) if columns != rows && !self.allows_rectangles => "is not square",
            Some((columns, rows)) => return Ok(Size { columns, rows }),
            None => &(String::from("is not a size") + &foreign_character(text)),
        };
        let rectangles = if self.allows_rectangles { ", or columns by rows such as 4x5" } else { "" };
        let (least, most) = (usize::from(least), usize::from(most));
        Err(format!("{fault}: use {least} to {most}{rectangles}"))
    }

    /// Reads and replays a list of moves. The error completes a sentence that starts with the list.
    pub fn read_moves(&self, size: Size, text: &str) -> std::result::Result<Vec<Move>, String> {
        if let Some(fault) = too_long(text) {
            return Err(fault);
        }
        let mut game = (self.start)(size);
        let mut moves = Vec::new();
        for word in split_moves(text, self.points_per_move) {
            let played = game.read(&word).and_then(|at| game.apply(at).map(|()| at));
            moves.push(played.map_err(|error| {
                let place = moves.len() + 1;
                match error.code {
                    Code::GameOver => {
                        format!("fails at move {place}: {} comes after the end of the match", quote(&word))
                    }
                    _ => format!("fails at move {place}: {}", error.message),
                }
            })?);
        }
        Ok(moves)
    }
}

/// Reads one move from outside the crate.
pub fn read_move(game: &dyn Game, text: &str) -> Result<Move> {
    match too_long(text) {
        Some(fault) => Err(Code::IllegalMove.because(format!("{} {fault}", quote(text)))),
        None => game.read(text),
    }
}
