//! A `.dbl` file, as KSquares saves it: `columns,rows` in boxes, and then a move on each line, `(x, y) - (x, y)`.
//!
//! Dots are counted from 0 at the top left. Spaces mean nothing, and `#` starts a comment.

use super::ImportError;
use super::prose::{lines, unquoted};
use crate::dots::RULES;
use crate::dots::grid::Grid;
use crate::game::notation::{number, squeeze};
use crate::game::{Move, Point, Size};
use crate::play::history::History;

/// The size or a move, without spaces, and the number of its line.
struct Entry {
    line: usize,
    text: String,
}

fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, line) in lines(text).iter().enumerate() {
        let plain = squeeze(unquoted(line).split('#').next().unwrap_or_default());
        // A field of one line runs the moves together.
        let apart = plain.replace('(', " (").replace("- (", "-(");
        entries.extend(apart.split_whitespace().map(|text| Entry { line: index + 1, text: text.into() }));
    }
    entries
}

fn pair(text: &str) -> Option<(u64, u64)> {
    let (one, other) = text.split_once(',')?;
    number(one).zip(number(other))
}

fn dots(text: &str) -> Option<[(u64, u64); 2]> {
    let plain = text.replace(['(', ')'], "");
    let (from, to) = plain.split_once('-')?;
    Some([pair(from)?, pair(to)?])
}

pub fn is_file(text: &str) -> bool {
    match entries(text).as_slice() {
        [only] if pair(&only.text).is_some() => true,
        [first, second, ..] if pair(&first.text).is_some() && second.text.starts_with('(') => true,
        entries => entries.iter().take(2).any(|entry| dots(&entry.text).is_some()),
    }
}

/// `size` is for moves that were copied without the first line.
pub fn read(text: &str, size: Option<Size>) -> Result<History, ImportError> {
    let mut entries = entries(text).into_iter().peekable();
    let stated =
        entries.next_if(|entry| pair(&entry.text).is_some()).map(|entry| entry.text.replace(',', "x"));
    let size = stated.or(size.map(Size::name)).ok_or(ImportError::NoHeading)?;
    let size = RULES.read_size(&size).map_err(|cause| ImportError::BadSize { size, cause })?;
    let mut history = History::new(&RULES, size, &[]);
    for Entry { line, text } in entries {
        let Some(ends) = dots(&text) else { return Err(ImportError::NotAMove { line, text }) };
        let played =
            line_between(size, ends).and_then(|at| history.play(at).or(Err("is already drawn".into())));
        played.map_err(|fault| ImportError::IllegalMove { line, text, fault })?;
    }
    Ok(history)
}

fn line_between(size: Size, [(x1, y1), (x2, y2)]: [(u64, u64); 2]) -> Result<Move, String> {
    let Size { columns, rows } = size;
    if x1.max(x2) > columns.into() || y1.max(y2) > rows.into() {
        Err(format!("is off the board: use dots from (0, 0) to ({columns}, {rows})"))
    } else if x1.abs_diff(x2) + y1.abs_diff(y2) != 1 {
        Err("does not join neighbouring dots".into())
    } else {
        Ok(Grid::new(size).line_at(Point { x: (x1 + x2) as u8, y: (y1 + y2) as u8 }))
    }
}
