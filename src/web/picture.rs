//! The export behind the engine's `toSVG`.

use wasm_bindgen::prelude::*;

use super::search::{given, option, read_match};
use super::values::Thrown;
use crate::game::Status;
use crate::game::error::{Code, Error, Result};
use crate::game::names::choose;
use crate::picture::svg::Picture;
use crate::picture::theme::Theme;
use crate::play::history::History;
use crate::play::marks::read_marks;
use crate::play::record;

/// The match to draw, from `record` or else from `size`, `setup` and `position`, and how it stands.
fn read_subject(options: &JsValue) -> Result<(History, Status)> {
    let described = read_match(options)?;
    let Some(text) = given(options, "record")? else {
        let status = described.status();
        return Ok((described, status));
    };
    let played = record::read(described.rules(), &text).map_err(|cause| Error::bad_record(&text, cause))?;
    let is_other_size = given(options, "size")?.is_some() && described.size() != played.history().size();
    if is_other_size || given(options, "setup")?.is_some() || given(options, "position")?.is_some() {
        return Err(Code::BadSetting
            .because("a record holds its own size and moves: leave out size, setup and position"));
    }
    let status = played.status();
    Ok((played.history().clone(), status))
}

#[wasm_bindgen]
pub fn picture(options: &JsValue) -> Result<String, Thrown> {
    let (history, status) = read_subject(options)?;
    let marks = option(options, "marks", Vec::new(), |text| read_marks(&history, text))?;
    let coordinates = option(options, "coordinates", false, |text| {
        choose(&["true", "false"], text).map(|index| index == 0)
    })?;
    let theme = option(options, "theme", Theme::Light, str::parse)?;
    let label = given(options, "label")?;
    Ok(Picture { history: &history, status, marks: &marks, coordinates, theme, label: label.as_deref() }
        .to_svg())
}
