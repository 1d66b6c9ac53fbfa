//! The one-line form of a setup, such as `a1-b1 a1-a2 b1-b2 a2-b2 a1=second turn=first`, in any order.

use crate::geometry::{Point, Size};
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setup::{Setup, SetupError};
use crate::spelling::points;
use crate::words::{Word, split_moves, split_words};

/// The board, and the seat to move if the text names one.
pub fn read(rules: &Rules, size: Size, text: &str) -> Result<(Setup, Option<Seat>), SetupError> {
    let (mut setup, mut turn) = (Setup::default(), None);
    let mut lines = String::new();
    let words = split_words(text).0;
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        let is_turn = word.text == "turn";
        let Some(value) = words.next_if(|next| is_turn || next.gap.trim() == "=") else {
            lines = lines + &word.gap + &word.text;
            continue;
        };
        let item = format!("{}={}", word.text, value.text);
        let seat = (rules.setups.seat_named(&value.text))
            .ok_or_else(|| SetupError::UnknownSide { text: item.clone(), choices: rules.setups.choices() })?;
        let earlier = if is_turn {
            turn.replace(seat)
        } else {
            let place = place(size, word).ok_or_else(|| bad_item(rules, &lines, word, item))?;
            let earlier = setup.owner(place);
            setup.give(place, seat);
            earlier
        };
        if earlier.is_some() {
            return Err(SetupError::Repeated(word.text.clone()));
        }
        lines.push(',');
    }
    setup.lines = read_lines(rules, size, &lines)?;
    Ok((setup, turn))
}

/// Whether a word is the second dot of a line, as `b1` is in `a1-b1=first`.
fn ends_line(word: &Word) -> bool {
    word.gap == "-"
}

/// The number of the box or square that a word names.
fn place(size: Size, word: &Word) -> Option<u8> {
    let [Point { x, y }] = points(&word.text)?;
    (x < size.columns && y < size.rows && !ends_line(word)).then(|| y * size.columns + x)
}

/// `before` is the text of the lines so far.
fn bad_item(rules: &Rules, before: &str, word: &Word, mut item: String) -> SetupError {
    if ends_line(word) {
        item = format!("{}-{item}", before.rsplit([' ', ',', '\n']).next().unwrap_or_default());
    }
    SetupError::BadItem { item, example: rules.setups.example }
}

fn read_lines(rules: &Rules, size: Size, text: &str) -> Result<u128, SetupError> {
    let (game, mut lines) = ((rules.start)(size), 0);
    for item in split_moves(text, rules.points_per_move) {
        // Where a move is one square, a square by itself would not say whose mark it holds.
        if rules.points_per_move == 1 {
            return Err(SetupError::BadItem { item, example: rules.setups.example });
        }
        let line = game.read(&item).map_err(SetupError::BadLine)?;
        if lines >> line.0 & 1 != 0 {
            return Err(SetupError::Repeated(game.write(line)));
        }
        lines |= 1 << line.0;
    }
    Ok(lines)
}
