//! Reads a board of tic-tac-toe that is drawn in text, with bars between the squares or with a character for each.
//!
//! ```text
//! X | O |         XO.        XO./.X./..O
//! ---------       .X.
//!   | X |         ..O
//! ---------
//!   |   | O
//! ```

use crate::game::error::quote;
use crate::game::notation::number;
use crate::game::setup::{Drawing, Row, Setup, SetupError};
use crate::game::{Rules, Seat, Size};

/// What people put in a free square.
const FILLERS: [char; 5] = [' ', '.', '_', '-', '*'];

/// The text in each square of each row, without fillers.
type Squares = Vec<Vec<String>>;

pub fn read(rules: &Rules, drawing: &Drawing) -> Result<(Size, Setup), SetupError> {
    let rows = &drawing.rows;
    let is_known =
        |one: char| one.is_ascii_digit() || FILLERS.contains(&one) || "xoabcde|+=:/,[]".contains(one);
    if let Some((row, stray)) =
        rows.iter().find_map(|row| Some((row, row.text.chars().find(|&one| !is_known(one))?)))
        && rows.len() > 1
    {
        return Err(row.stray(&stray.to_string()));
    }
    let squares =
        if rows.iter().any(|row| row.text.contains('|')) { between_bars(rows) } else { one_by_one(rows) };
    let Some(squares) = squares else {
        return Err(if rows.len() < 2 {
            SetupError::NotAPosition { example: rules.setups.example }
        } else {
            let advice = "draw every square, with a full stop for each free one";
            SetupError::Unclear(format!("its rows do not make a square board: {advice}"))
        });
    };
    let size = rules.drawn_size(squares.len(), squares.len())?;
    Ok((size, read_marks(&squares.concat())?))
}

/// A free square may hold its own number. A zero is an O only where there is no other digit and no O, since a
/// program's printout may mean a free square by it.
fn read_marks(squares: &[String]) -> Result<Setup, SetupError> {
    let is_numbered = squares.iter().any(|text| number(text) > Some(0));
    let has_letter_o = squares.iter().any(|text| text == "o");
    let mut setup = Setup::default();
    for (place, text) in squares.iter().enumerate() {
        match text.as_str() {
            "" => {}
            "x" => setup.give(place as u8, Seat::First),
            "o" => setup.give(place as u8, Seat::Second),
            "0" if !is_numbered && !has_letter_o => setup.give(place as u8, Seat::Second),
            _ if number(text) == Some(place as u64 + 1) => {}
            _ => {
                let fault = format!("a square holds {}: use X, O or a full stop", quote(text));
                return Err(SetupError::Unclear(fault));
            }
        }
    }
    Ok(setup)
}

/// Whether a line of text could be a line of the board itself, such as `---+---+---`.
fn is_rule(row: &Row) -> bool {
    let text = row.text.trim();
    // A gap between two crossings belongs to the other game.
    text.contains(['-', '=', '_']) && text.chars().all(|one| "-=_+|: ".contains(one)) && !text.contains("+  ")
}

fn between_bars(rows: &[Row]) -> Option<Squares> {
    let split = |row: &Row| row.text.split('|').map(|text| text.replace(FILLERS, "")).collect::<Vec<_>>();
    // A square may be several lines high.
    let join = |band: &[Row]| {
        band[1..].iter().map(split).try_fold(split(&band[0]), |upper, lower| {
            (upper.len() == lower.len()).then(|| upper.into_iter().zip(lower).map(|(a, b)| a + &b).collect())
        })
    };
    let may_have_frame = rows.iter().all(|row| is_rule(row) || row.text.trim_end().ends_with('|'));
    let bands: Option<Squares> = rows.split(is_rule).filter(|band| !band.is_empty()).map(join).collect();
    // Otherwise each line is a row, even one such as `- | - | -`.
    let is_row = |row: &&Row| !is_rule(row) || row.text.contains('|') && !row.text.contains("--");
    bands
        .and_then(|bands| trimmed(bands, may_have_frame))
        .or_else(|| trimmed(rows.iter().filter(is_row).map(split).collect(), may_have_frame))
}

fn one_by_one(rows: &[Row]) -> Option<Squares> {
    let squares = |text: &str| -> Vec<String> {
        let text = text.replace("[ ]", ".").replace([' ', ',', '[', ']'], "");
        text.chars().map(|one| one.to_string().replace(FILLERS, "")).collect()
    };
    if let [row] = rows {
        let all = squares(&row.text.replace('/', ""));
        let side = all.len().isqrt().max(3);
        return trimmed(all.chunks(side).map(<[String]>::to_vec).collect(), false);
    }
    let without_rules = rows.iter().filter(|row| !is_rule(row));
    trimmed(rows.iter().map(|row| squares(&row.text)).collect(), false)
        .or_else(|| trimmed(without_rules.map(|row| squares(&row.text)).collect(), false))
}

/// Takes off the rows' numbers, and what lies outside a frame. It is `None` unless a square board is left.
fn trimmed(mut rows: Squares, may_have_frame: bool) -> Option<Squares> {
    let side = rows.len();
    let label = |row: &Vec<String>| row.first().and_then(|text| text.chars().next());
    let labels: String = rows.iter().filter_map(label).collect();
    let is_labelled = labels.len() == side
        && ("12345".starts_with(&labels) || "54321".ends_with(&labels) || "abcde".starts_with(&labels));
    for row in &mut rows {
        if is_labelled {
            row[0].remove(0);
        }
        if may_have_frame && row.len() == side + 2 {
            row.pop_if(|outside| outside.is_empty())?;
        } else if !is_labelled && row.len() != side {
            return None;
        }
        if row.len() == side + 1 && row[0].is_empty() {
            row.remove(0);
        }
    }
    (side > 1 && rows.iter().all(|row| row.len() == side)).then_some(rows)
}
