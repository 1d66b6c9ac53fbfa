//! Values on their way between JavaScript and Rust.

use js_sys::{JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::error::Error;
use crate::game::notation::LONGEST_TEXT;

/// As plain JSON, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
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

/// An export that fails throws its [`Error`] as a plain object. That is how the shell tells it from a trap.
#[derive(Debug)]
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        to_js(&error)
    }
}
