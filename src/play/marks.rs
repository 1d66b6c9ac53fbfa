//! The lines, boxes and squares that an author points at.

use super::history::History;
use super::settings::Fault;
use super::text::length;
use crate::game::Point;
use crate::game::error::quote;
use crate::game::notation::{fold, points};

const LONGEST_LABEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The middle of the line, box or square, as [`Game::centre`](crate::game::Game::centre) counts.
    pub centre: Point,
    /// Empty for a plain highlight.
    pub label: String,
}

fn read_mark(board: &History, place: &str, label: String) -> Result<Mark, Fault> {
    let size = board.size();
    let centre = match (points(place), board.game().read(place)) {
        (_, Ok(at)) => board.game().centre(at),
        (Some([Point { x, y }]), _) if x < size.columns && y < size.rows => {
            Point { x: 2 * x + 1, y: 2 * y + 1 }
        }
        _ => {
            let (place, example) = (quote(place), board.game().write(crate::game::Move(0)));
            return Err(format!(
                "names {place}, which is not on this board: use places such as {example} or b2=A"
            ));
        }
    };
    if length(&label) > LONGEST_LABEL {
        return Err(format!("has the label {}, which is too long: use at most 3 characters", quote(&label)));
    }
    Ok(Mark { centre, label })
}

/// Reads a list such as `a1-a2 b2=A`. A space beside a hyphen or an equals sign does not end an item.
pub fn read_marks(board: &History, text: &str) -> Result<Vec<Mark>, Fault> {
    let (mut marks, mut place, mut label) = (Vec::new(), String::new(), None::<String>);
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
            None => matches!(plain, '-' | '=') || place.as_bytes().last() == Some(&b'-'),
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
