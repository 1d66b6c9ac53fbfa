//! Values on their way between JavaScript and Rust.

use js_sys::{JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::notation::LONGEST_TEXT;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

/// A string, cut once it is certain to be over `limit` characters. Wasm memory never shrinks, so a huge one is not
/// copied in only to be refused.
pub fn bounded(value: &JsValue, limit: usize) -> Option<String> {
    value.dyn_ref::<JsString>()?.slice(0, 2 * (limit as u32 + 1)).as_string()
}

pub fn text(value: &JsValue) -> Option<String> {
    bounded(value, LONGEST_TEXT)
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

#[derive(Serialize)]
pub struct Refusal {
    code: &'static str,
    message: String,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { code: error.code.name(), message: error.message }
    }
}

/// An export that fails throws `{ code, message }`. That is how the shell tells a refusal from a trap.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Refusal::from(error))
    }
}
