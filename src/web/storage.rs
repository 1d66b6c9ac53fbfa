//! `localStorage` and `sessionStorage` as a [`Store`].

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use super::host::Host;
use super::values::{bounded, field, text, to_js};
use crate::play::attributes::Area;
use crate::play::json::{Json, Object};
use crate::save::format::LONGEST_SAVE;
use crate::save::store::{Refused, Store};

#[wasm_bindgen]
extern "C" {
    /// A `Storage` whose values stay in JavaScript until their length has been bounded.
    type Items;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Items, key: &str) -> Result<JsValue, JsValue>;
}

pub struct BrowserStore<'a>(pub &'a Host);

impl BrowserStore<'_> {
    /// Even asking for the storage throws where it is blocked.
    fn storage(&self, area: Area) -> Result<web_sys::Storage, Refused> {
        let window = self.0.window();
        let storage = if area == Area::Session { window.session_storage() } else { window.local_storage() };
        storage
            .ok()
            .flatten()
            .ok_or_else(|| if window.origin() == "null" { Refused::ForGood } else { Refused::ForNow })
    }
}

impl Store for BrowserStore<'_> {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Refused> {
        let item = self.storage(area)?.unchecked_ref::<Items>().get_item(key).map_err(|_| Refused::ForNow)?;
        Ok(bounded(&item, LONGEST_SAVE))
    }

    fn write(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let storage = self.storage(area)?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text))
            .map_err(|_| Refused::ForNow)
    }

    fn parse(&self, text: &str) -> Option<Json> {
        JSON::parse(text).ok().map(|value| to_json(&value))
    }

    fn stringify(&self, json: &Json) -> String {
        JSON::stringify(&to_js(json)).unwrap_throw().into()
    }

    fn version_1_key(&self) -> Option<String> {
        self.0.version_1_key()
    }
}

/// A fraction, or anything else that no field may hold, becomes `null`.
pub fn to_json(value: &JsValue) -> Json {
    /// Deeper than any field of a save. The limit keeps a crafted one from overflowing the stack.
    const DEEPEST: u8 = 8;
    convert(value, DEEPEST)
}

fn convert(value: &JsValue, depth: u8) -> Json {
    if let Some(text) = text(value) {
        text.into()
    } else if let Some(number) = value.as_f64().filter(|&number| number as i64 as f64 == number) {
        Json::Integer(number as i64)
    } else if let Some(fraction) = value.as_f64().filter(|number| (0.0..1.0).contains(number)) {
        Json::Hundredths((100.0 * fraction).round() as u8)
    } else if depth == 0 || !value.is_object() {
        value.as_bool().into()
    } else if let Some(items) = value.dyn_ref::<Array>() {
        items.iter().map(|item| convert(&item, depth - 1)).collect()
    } else {
        let keys = js_sys::Object::keys(value.unchecked_ref::<js_sys::Object>());
        let keys = keys.iter().filter_map(|key| text(&key));
        keys.fold(Object::new(), |json, key| json.with(&key, convert(&field(value, &key), depth - 1))).into()
    }
}
