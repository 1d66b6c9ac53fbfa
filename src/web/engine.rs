//! The rules without a page.
//!
//! A match is passed in whole and handed back as its `state`, so the shell holds nothing that needs freeing.

use wasm_bindgen::prelude::*;

use super::search::read_match;
use super::values::{text, to_js};
use crate::game::error::{Error, Result};
use crate::game::notation::read_move;
use crate::play::settings::Opponent;
use crate::play::snapshot;
use crate::play::tally::Player;

/// The state of the match that `options` describe, after `next` if that is a string.
#[wasm_bindgen]
pub fn replay(options: &JsValue, next: &JsValue) -> Result<JsValue> {
    let mut record = read_match(options)?;
    if let Some(next) = text(next) {
        if record.status().is_over() {
            return Err(Error::game_over());
        }
        record.play(read_move(record.game(), &next)?)?;
    }
    Ok(to_js(&snapshot::state(&record, Player::pair(Opponent::Human))))
}
