//! The lines, boxes and squares that an author points at.

use super::history::History;
use super::text::length;
use crate::game::error::{Fault, quote};
use crate::game::notation::{fold, points};
use crate::game::text::Text;
use crate::game::{Move, Point};

const LONGEST_LABEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The middle of the line, box or square, as [`Game::centre`](crate::game::Game::centre) counts.
    pub centre: Point,
    /// Empty for a plain highlight.
    pub label: Text,
}

fn read_mark(board: &History, place: &str, label: Text) -> Result<Mark, Fault> {
    let (game, size) = (board.game(), board.size());
    // A box is named by its top left dot.
    let is_box =
        |&[Point { x, y }]: &[Point; 1]| board.rules().keeps_score && x < size.columns && y < size.rows;
    let centre = if let Ok(at) = game.read(place) {
        game.centre(at)
    } else if let Some([Point { x, y }]) = points(place).filter(is_box) {
        Point { x: 2 * x + 1, y: 2 * y + 1 }
    } else {
        let fault =
            Fault::from("names ") + quote(place) + ", which is not on this board: use places such as ";
        return Err(fault + game.write(Move(0)) + " or b2=A");
    };
    if length(&label) > LONGEST_LABEL {
        let fault = Fault::from("has the label ") + quote(&label);
        return Err(fault + ", which is too long: use at most 3 characters");
    }
    Ok(Mark { centre, label })
}

/// Reads a list such as `a1-a2 b2=A`. A space beside a hyphen or an equals sign does not end an item.
pub fn read_marks(board: &History, text: &str) -> Result<Vec<Mark>, Fault> {
    let (mut marks, mut place, mut label) = (Vec::new(), Text::default(), None::<Text>);
    let mut is_after_space = false;
    for character in (Text::from(text) + ',').chars() {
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
            marks.push(read_mark(board, &place.take(), label.take().unwrap_or_default())?);
        }
        is_after_space = false;
        match &mut label {
            _ if is_separator => {}
            Some(label) => label.push(character),
            None if plain == '=' => label = Some(Text::default()),
            None => place.push(plain),
        }
    }
    Ok(marks)
}
