//! Values on their way between JavaScript and Rust.

use js_sys::{JsString, Reflect};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::game::error::Error;
use crate::game::notation::LONGEST_TEXT;
use crate::game::text::Text;
use crate::play::json::{Json, Value};
use crate::protocol::snapshot::Refusal;

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            None => serializer.serialize_none(),
            Some(Value::Flag(flag)) => serializer.serialize_bool(*flag),
            Some(Value::Integer(integer)) => serializer.serialize_f64(*integer as f64),
            Some(Value::Text(text)) => serializer.serialize_str(text),
            Some(Value::List(items)) => serializer.collect_seq(items),
            Some(Value::Object(fields)) => {
                serializer.collect_map(fields.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

pub fn to_js(json: &Json) -> JsValue {
    json.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

/// A string, cut once it is certain to be over `limit` characters. Wasm memory never shrinks, so a huge one is not
/// copied in only to be refused.
pub fn bounded(value: &JsValue, limit: usize) -> Option<String> {
    value.dyn_ref::<JsString>()?.slice(0, 2 * (limit as u32 + 1)).as_string()
}

#[inline(never)]
pub fn text(value: &JsValue) -> Option<Text> {
    bounded(value, LONGEST_TEXT).map(Text::from)
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// An export that fails throws a [`Refusal`]. That is how the shell tells it from a trap.
#[derive(Debug)]
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        to_js(&Refusal::from(&error).into())
    }
}
