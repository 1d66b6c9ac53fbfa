//! The exports behind the engine's `readMatch`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::search::{given, option, read_match};
use super::values::{Thrown, bounded, to_js};
use crate::dots;
use crate::game::Size;
use crate::game::error::Error;
use crate::import::{self, Imported, Known, LARGEST_TEXT};
use crate::play::games::rules_of;
use crate::protocol::snapshot;

#[derive(Serialize)]
struct FoundMatch {
    game: &'static str,
    size: Size,
    setup: Option<String>,
    moves: Vec<String>,
    record: String,
}

fn describe(Imported { history, record }: Imported) -> JsValue {
    to_js(&FoundMatch {
        game: history.rules().tag,
        size: history.size(),
        setup: history.write_setup(),
        moves: snapshot::moves(history.game(), history.moves()),
        record,
    })
}

/// The match in a text. The options `game` and `size` are for a text that does not say.
#[wasm_bindgen(js_name = importText)]
pub fn import_text(text: &JsValue, options: &JsValue) -> Result<JsValue, Thrown> {
    let game = given(options, "game")?.map(|tag| rules_of(&tag)).transpose()?;
    // Dots and boxes has every size that the other game has.
    let size = option(options, "size", None, |text| game.unwrap_or(&dots::RULES).read_size(text).map(Some))?;
    let text = bounded(text, LARGEST_TEXT).unwrap_or_default();
    Ok(describe(import::read(&text, Known { game, size }).map_err(Error::from)?))
}

/// The match that the fields of a link describe: those of [`read_match`], and the `moves` made from there.
#[wasm_bindgen(js_name = importFields)]
pub fn import_fields(fields: &JsValue) -> Result<JsValue, Thrown> {
    let start = read_match(fields)?;
    let history = option(fields, "moves", start.clone(), |text| start.followed_by(text))?;
    Ok(describe(Imported::new(history, start.moves().len())))
}
