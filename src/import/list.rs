//! A list of moves, or the one-line form of a setup. Neither need say its game or its size.

use super::prose::{stated_game, stated_size};
use super::{ImportError, Known};
use crate::game::notation::{fold, has_word, names_point, squeeze};
use crate::game::setup::DEFAULT_SIZE;
use crate::game::{Move, Rules, Size};
use crate::play::history::History;
use crate::{dots, tictactoe};

/// Whether a text is a setup of the empty board, which only says who moves.
pub fn is_turn(text: &str) -> bool {
    squeeze(text).strip_prefix("turn=").is_some_and(|side| side.chars().all(char::is_alphanumeric))
}

/// The list without words such as `Moves:` or `5x5` before it.
fn items(text: &str) -> String {
    let mut text = match text.split_once(':') {
        Some((before, after)) if has_word(before) && !names_point(before) && !before.contains("turn") => {
            after
        }
        _ => text,
    }
    .to_string();
    if let Some((_, name)) = stated_game(&text) {
        text = text.replacen(name, "", 1);
    }
    if let Some((_, size)) = stated_size(&text) {
        text = text.replacen(size, "", 1);
    }
    text
}

/// The column and row, from 0, of each point, and the text between it and the point before.
fn points(text: &str) -> Vec<(u8, u8, String)> {
    let (mut points, mut gap) = (Vec::new(), String::new());
    let mut characters = text.chars().map(fold).peekable();
    while let Some(character) = characters.next() {
        match characters.next_if(|digit| character.is_ascii_lowercase() && matches!(digit, '1'..='9')) {
            Some(digit) => {
                points.push((character as u8 - b'a', digit as u8 - b'1', std::mem::take(&mut gap)))
            }
            None => gap.push(character),
        }
    }
    points
}

/// The game that the spelling shows. Without a hyphen, `a1 b1` could be one line or two squares.
fn evident_game(text: &str) -> Option<&'static Rules> {
    let plain = squeeze(text);
    if plain.contains("=x") || plain.contains("=o") {
        return Some(&tictactoe::RULES);
    }
    let points = points(text);
    let is_line = |pair: &[(u8, u8, String)]| match pair {
        [(x1, y1, before), (x2, y2, between)] => {
            before != "-" && between.trim() == "-" && x1.abs_diff(*x2) + y1.abs_diff(*y2) == 1
        }
        _ => false,
    };
    // A list of lines with a slip in it is still that, and should be told of the slip.
    let lines = points.windows(2).filter(|pair| is_line(pair)).count();
    (4 * lines > points.len()).then_some(&dots::RULES)
}

pub fn read(text: &str, known: Known) -> Result<History, ImportError> {
    let text = items(text);
    let read_as = |rules| read_game(rules, &text, known.size_for(rules));
    match evident_game(&text).or(known.game) {
        Some(rules) => read_as(rules),
        None => read_as(&tictactoe::RULES).or_else(|of_squares| match read_as(&dots::RULES) {
            Err(of_lines) if text.contains('-') => Err(of_lines),
            lines => lines.or(Err(of_squares)),
        }),
    }
}

/// With no size, a list is on the usual board if it fits there. A larger board must leave no doubt, since the same
/// lines are worth something else on another.
fn read_game(rules: &'static Rules, text: &str, size: Option<Size>) -> Result<History, ImportError> {
    if let Some(size) = size.map(Size::name) {
        let size = rules.read_size(&size).map_err(|cause| ImportError::BadSize { size, cause })?;
        return read_on(rules, size, text);
    }
    let least = least_size(rules, text);
    let (longest, most) = (least.columns.max(least.rows), rules.sides.1);
    if longest > most {
        return read_on(rules, Size::square(most), text);
    }
    let on_least = read_on(rules, least, text);
    let is_full =
        |history: &History| (0..history.game().move_count()).all(|at| !history.game().is_free(Move(at)));
    if on_least.as_ref().is_ok_and(is_full) || least == Size::square(most) {
        on_least
    } else if longest <= DEFAULT_SIZE.columns {
        read_on(rules, DEFAULT_SIZE, text)
    } else {
        on_least.and(Err(ImportError::NoSize { least: least.name() }))
    }
}

/// The smallest board that has every point of the text.
fn least_size(rules: &Rules, text: &str) -> Size {
    // There is one more dot than box along a side.
    let beyond = u8::from(rules.points_per_move == 1);
    let mut size = Size::square(rules.sides.0);
    for (x, y, _) in points(text) {
        size = Size { columns: size.columns.max(x + beyond), rows: size.rows.max(y + beyond) };
    }
    if rules.allows_rectangles { size } else { Size::square(size.columns.max(size.rows)) }
}

fn read_on(rules: &'static Rules, size: Size, text: &str) -> Result<History, ImportError> {
    let plain = squeeze(text).replace("=>", "");
    if plain.contains('=') || plain.contains("turn") {
        let (_, setup) = rules.read_setup(Some(size), text)?;
        Ok(History::from_setup(rules, size, setup, &[]))
    } else {
        Ok(History::new(rules, size, &[]).followed_by(text)?)
    }
}
