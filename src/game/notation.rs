//! Reads points, sizes and lists of moves as people type and paste them.

use super::error::{Code, Result, quote};
use super::geometry::{Move, Point, Size};
use super::rules::{Game, Rules};

/// The most characters in any attribute or move. A whole 7×7 match takes 671.
pub const LONGEST_TEXT: usize = 4096;

/// Why text of this length is refused, if it is.
pub fn too_long(text: &str) -> Option<String> {
    text.chars().nth(LONGEST_TEXT).map(|_| format!("is too long: use at most {LONGEST_TEXT} characters"))
}

/// Folds what keyboards and word processors make of a character into its plain lower-case form.
pub fn fold(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' | '✕' => 'x',
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '、' | '،' => ',',
        '\t' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        _ => character.to_ascii_lowercase(),
    }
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
    let text = squeeze(text);
    let mut rest = text.as_bytes();
    let mut points = [Point { x: 0, y: 0 }; N];
    for (index, point) in points.iter_mut().enumerate() {
        while let (1.., [b'-', after @ ..]) = (index, rest) {
            rest = after;
        }
        let (letter @ b'a'..=b'z', after) = rest.split_first()? else { return None };
        let (digits, after) = after.split_at(after.iter().take_while(|byte| byte.is_ascii_digit()).count());
        // Row 0 wraps to a row that no board has.
        *point = Point { x: letter - b'a', y: small_number(digits)?.wrapping_sub(1) };
        rest = after;
    }
    rest.is_empty().then_some(points)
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
        format!("{}x{}", self.columns, self.rows)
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

/// Cuts a list into the text of each move. Spaces may also stand inside a move, so words are joined until they
/// name as many points as a move has.
fn split_moves(text: &str, points_per_move: usize) -> Vec<String> {
    let count_points = |text: &str| text.bytes().filter(u8::is_ascii_lowercase).count();
    let continues = |begun: &str, word: &str| {
        let is_whole =
            count_points(begun) == points_per_move && begun.as_bytes().last().is_some_and(u8::is_ascii_digit);
        !is_whole && count_points(begun) > 0 && count_points(begun) + count_points(word) <= points_per_move
    };
    let is_move_number =
        |word: &[u8]| matches!(word, [digits @ .., b'.' | b')'] if small_number(digits).is_some());

    let mut moves: Vec<String> = Vec::new();
    let (mut word, mut after_break) = (String::new(), true);
    for character in text.chars().map(fold).chain(['\n']) {
        // Brackets and quotes come along when `state.moves` is pasted.
        let is_break = matches!(character, ',' | ';' | '\n' | '[' | ']' | '"' | '\'');
        if !is_break && character != ' ' {
            word.push(character);
            continue;
        }
        let word = std::mem::take(&mut word);
        if is_move_number(word.as_bytes()) {
            after_break = true;
        } else if !word.is_empty() {
            match moves.last_mut() {
                Some(last) if !after_break && continues(last, &word) => *last += &word,
                _ => moves.push(word),
            }
            after_break = false;
        }
        after_break |= is_break;
    }
    moves
}

impl Rules {
    /// Reads `4` or `4x5`. The error completes a sentence that starts with the value.
    pub fn read_size(&self, text: &str) -> std::result::Result<Size, String> {
        let text = squeeze(text);
        let text = text.as_bytes();
        let (columns, rows) = match text.iter().position(|&byte| byte == b'x') {
            Some(cross) => (&text[..cross], &text[cross + 1..]),
            None => (text, text),
        };
        let (least, most) = self.sides;
        let fault = match (small_number(columns), small_number(rows)) {
            (Some(columns), Some(rows)) if columns.max(rows) > most => "is too large",
            (Some(columns), Some(rows)) if columns.min(rows) < least => "is too small",
            (Some(columns), Some(rows)) if columns != rows && !self.allows_rectangles => "is not square",
            (Some(columns), Some(rows)) => return Ok(Size { columns, rows }),
            _ => "is not a size",
        };
        let rectangles = if self.allows_rectangles { ", or columns by rows such as 4x5" } else { "" };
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
