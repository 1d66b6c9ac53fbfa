//! How one board is written in a save: its settings, match, hint and review, and the match that a side line left.

use super::match_format::{read_finding, read_names, read_round, read_settings};
use super::match_format::{write_finding, write_names, write_round, write_settings};
use crate::game::Rules;
use crate::play::board::{Board, Line};
use crate::play::choices::Choices;
use crate::play::json::{BadShape, Json, Object};

/// Every field that [`write_board`] writes.
const FIELDS: [&str; 9] =
    ["attributes", "settings", "names", "impliedLadder", "match", "review", "hint", "original", "finished"];

fn write_line(line: &Line) -> Object {
    Object::new().with("match", write_round(&line.round)).with("review", line.review.step())
}

/// The step only says what was on screen, so a bad one is no reason to give up the match.
fn read_line(rules: &'static Rules, json: &Json) -> Result<Line, BadShape> {
    Ok(Line::new(read_round(rules, json.get("match"))?, json.field("review").ok()))
}

pub fn write_board(board: &Board) -> Object {
    let (history, choices) = (board.played().history(), board.choices());
    Object::new()
        .with("attributes", board.signature())
        .with("settings", write_settings(history.rules(), &choices.settings()))
        .with("names", write_names(choices.names()))
        .with("impliedLadder", choices.implies_ladder())
        .with_all(write_line(board.line()))
        .with("hint", board.hint().map(|hint| write_finding(history.game(), hint)))
        .with("original", board.original().map(write_line))
        .with("finished", board.main_round().is_finished())
}

pub fn read_board(rules: &'static Rules, json: &Json) -> Result<Board, BadShape> {
    let settings = read_settings(rules, json.get("settings"))?;
    let choices = Choices::new(settings, read_names(json), json.field("impliedLadder")?);
    let line = read_line(rules, json)?;
    let original = match json.get("original") {
        Json::Null => None,
        original => Some(read_line(rules, original)?),
    };
    let hint = read_finding(line.round.history().game(), json.get("hint"));
    Ok(Board::restore(json.field("attributes")?, choices, line, original, hint))
}

/// The board that stands at the top level of a save, unread.
pub fn pick_board(save: &Json) -> Json {
    FIELDS.iter().fold(Object::new(), |board, field| board.with(field, save.get(field).clone())).into()
}

pub fn is_finished(board: &Json) -> bool {
    board.field("finished") == Ok(true)
}

/// The same for two boards exactly if a save would hold the same of them.
pub fn fingerprint(board: &Board) -> i64 {
    Json::from(write_board(board)).fingerprint()
}
