//! Reads points, sizes and lists of moves as people type and paste them.

use super::error::{Code, Fault, Result, quote};
use super::geometry::{Move, Point, Size};
use super::list::ShortList;
use super::names::find;
use super::rules::{Game, Rules};
use super::text::Text;
pub use super::words::fold;
use super::words::{is_punctuation, split_moves, split_words};

/// The most characters in any attribute or move. A whole 7×7 match takes 671.
pub const LONGEST_TEXT: usize = 4096;

/// Why text of this length is refused, if it is.
pub fn too_long(text: &str) -> Option<Fault> {
    let is_long = text.chars().enumerate().any(|(index, _)| index == LONGEST_TEXT);
    is_long.then(|| Fault::from("is too long: use at most ") + LONGEST_TEXT + " characters")
}

/// The text folded, and with no white space at all.
pub fn squeeze(text: &str) -> Text {
    let mut squeezed = Text::default();
    for character in text.chars().map(fold) {
        if !matches!(character, ' ' | '\n') {
            squeezed = squeezed + character;
        }
    }
    squeezed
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
pub fn foreign_character(text: &str) -> Text {
    for character in text.chars().map(fold) {
        if !character.is_ascii() && !is_punctuation(character) {
            let cause = Text::from(", as U+").with_hex(character.into(), 4, b'A');
            return cause + " in it is not a plain letter (a to z) or digit";
        }
    }
    Text::default()
}

impl Point {
    /// `a1` for the top left.
    pub fn name(self) -> Text {
        Text::default() + char::from(b'a' + self.x) + char::from(b'1' + self.y)
    }
}

impl Size {
    /// Columns by rows, such as `4x5`.
    pub fn name(self) -> Text {
        Text::from(usize::from(self.columns)) + 'x' + usize::from(self.rows)
    }
}

/// Moves as a `position` attribute lists them.
pub fn write_moves(game: &dyn Game, moves: &[Move]) -> Text {
    let mut text = Text::default();
    for &at in moves {
        text = if text.is_empty() { text } else { text + ' ' } + game.write(at);
    }
    text
}

/// The columns and rows of `4`, `4x5`, `4 by 5` and the like. `4.5`, `4-5` and `-4` mean something else.
fn sides(text: &str) -> Option<(u8, u8)> {
    let (mut shape, mut sides, mut is_in_number) = (Text::default(), [0_u8; 2], false);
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
    // A Cyrillic keyboard has its own letter for the cross.
    let form = find(&["0", "00", "0x0", "0by0", "0\u{445}0"], &shape)?;
    Some((if form == 0 { sides[1] } else { sides[0] }, sides[1]))
}

impl Rules {
    /// Reads `4` or `4x5`.
    pub fn read_size(&self, text: &str) -> std::result::Result<Size, Fault> {
        let (least, most) = self.sides;
        let fault = match sides(text) {
            Some((columns, rows)) if columns.max(rows) > most => "is too large".into(),
            Some((columns, rows)) if columns.min(rows) < least => "is too small".into(),
            Some((columns, rows)) if columns != rows && !self.allows_rectangles => "is not square".into(),
            Some((columns, rows)) => return Ok(Size { columns, rows }),
            None => Fault::from("is not a size") + foreign_character(text),
        };
        let fault = fault + ": use " + usize::from(least) + " to " + usize::from(most);
        Err(if self.allows_rectangles { fault + ", or columns by rows such as 4x5" } else { fault })
    }

    /// Reads and replays a list of moves.
    pub fn read_moves(&self, size: Size, text: &str) -> std::result::Result<ShortList<Move>, Fault> {
        if let Some(fault) = too_long(text) {
            return Err(fault);
        }
        let (mut game, mut moves) = ((self.start)(size), ShortList::default());
        for word in &split_moves(text, self.points_per_move) {
            if let Err(error) = game.read(word).and_then(|at| game.apply(at).map(|()| moves.push(at))) {
                let fault = Fault::from("fails at move ") + (moves.len() + 1) + ": ";
                return Err(match error.code {
                    Code::GameOver => fault + quote(word) + " comes after the end of the match",
                    _ => fault + &error.message,
                });
            }
        }
        Ok(moves)
    }
}

/// Reads one move from outside the crate.
pub fn read_move(game: &dyn Game, text: &str) -> Result<Move> {
    match too_long(text) {
        Some(fault) => Err(Code::IllegalMove.because(quote(text) + ' ' + fault)),
        None => game.read(text),
    }
}
