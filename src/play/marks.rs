//! The lines, boxes and squares that an author points at.

use super::history::History;
use super::text::length;
use crate::game::error::quote;
use crate::game::notation::{fold, points};
use crate::game::{Move, Point};

const LONGEST_LABEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The middle of the line, box or square, as [`Game::centre`](crate::game::Game::centre) counts.
    pub centre: Point,
    /// Empty for a plain highlight.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarksError {
    #[error("names {}, which is not on this board: use places such as {example} or b2=A", quote(.place))]
    OffTheBoard { place: String, example: String },
    #[error("has the label {}, which is too long: use at most {LONGEST_LABEL} characters", quote(.0))]
    LongLabel(String),
}

fn read_mark(board: &History, place: &str, label: String) -> Result<Mark, MarksError> {
    let (game, size) = (board.game(), board.size());
    // A box is named by its top left dot.
    let is_box =
        |&[Point { x, y }]: &[Point; 1]| board.rules().keeps_score && x < size.columns && y < size.rows;
    let centre = if let Ok(at) = game.read(place) {
        game.centre(at)
    } else if let Some([Point { x, y }]) = points(place).filter(is_box) {
        Point { x: 2 * x + 1, y: 2 * y + 1 }
    } else {
        return Err(MarksError::OffTheBoard { place: place.into(), example: game.write(Move(0)) });
    };
    if length(&label) > LONGEST_LABEL {
        return Err(MarksError::LongLabel(label));
    }
    Ok(Mark { centre, label })
}

/// Reads a list such as `a1-a2 b2=A`. A space beside a hyphen or an equals sign does not end an item.
pub fn read_marks(board: &History, text: &str) -> Result<Vec<Mark>, MarksError> {
    let mut marks = Vec::new();
    let mut place = String::new();
    let mut label: Option<String> = None;
    let mut is_after_space = false;
    for character in text.chars().chain([',']) {
        let plain = fold(character);
        if matches!(plain, ' ' | '\n') && character != '\u{200d}' {
            is_after_space = true;
            continue;
        }
        let is_separator = matches!(plain, ',' | ';');
        let goes_on = match &label {
            Some(label) => label.is_empty(),
            None => matches!(plain, '-' | '=') || place.ends_with('-'),
        };
        if (is_separator || (is_after_space && !goes_on)) && (!place.is_empty() || label.is_some()) {
            marks.push(read_mark(board, &std::mem::take(&mut place), label.take().unwrap_or_default())?);
        }
        is_after_space = false;
        match &mut label {
            _ if is_separator => {}
            Some(label) => label.push(character),
            None if plain == '=' => label = Some(String::new()),
            None => place.push(plain),
        }
    }
    Ok(marks)
}
