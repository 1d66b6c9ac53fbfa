//! The rules without a page.
//!
//! A match is passed in whole and handed back as its `state`, so the shell holds nothing that needs freeing.

use wasm_bindgen::prelude::*;

use super::search::read_match;
use super::values::{Thrown, text, to_js};
use crate::game::Seat;
use crate::game::error::Error;
use crate::game::notation::read_move;
use crate::play::matches::{Match, Terms};
use crate::play::roster::Roster;
use crate::play::text::Names;
use crate::protocol::snapshot::MatchState;

/// The state of the match that `options` describe, after `next` if that is a string.
#[wasm_bindgen]
pub fn replay(options: &JsValue, next: &JsValue) -> Result<JsValue, Thrown> {
    let mut history = read_match(options)?;
    if let Some(next) = text(next) {
        if history.status().is_over() {
            return Err(Error::game_over().into());
        }
        history.play(read_move(history.game(), &next)?)?;
    }
    let roster = Roster::of_diagram(Seat::First, Names::default());
    Ok(to_js(&MatchState::new(&Match::new(Terms::default(), history), &roster)))
}
