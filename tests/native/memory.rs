//! A browser's storage, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use pencil_games::play::attributes::Area;
use pencil_games::play::json::{Json, Object};
use pencil_games::save::store::{Refused, Store};
use serde_json::Value;

/// Where an element with the `id` that a test's tabs start with saves.
pub const KEY: &str = "/#game";

#[derive(Clone, Default)]
pub struct Memory {
    /// By area and key.
    pub items: RefCell<BTreeMap<(&'static str, String), String>>,
    pub is_blocked: Cell<bool>,
    /// As in a browser, a full store still takes a text that is no longer than the one it replaces.
    pub is_full: Cell<bool>,
    /// How many tabs have opened on it, so that each can have randomness of its own.
    pub tabs: Cell<u32>,
}

impl Memory {
    pub fn holding(text: &str) -> Rc<Self> {
        let memory = Rc::new(Self::default());
        memory.put(KEY, text);
        memory
    }

    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(("local", key.into()), text.into());
    }

    pub fn get(&self) -> Option<String> {
        self.items.borrow().get(&("local", KEY.into())).cloned()
    }
}

fn from_serde(value: Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.as_i64().map_or(Json::Null, Json::Integer),
        Value::String(text) => text.into(),
        Value::Array(items) => items.into_iter().map(from_serde).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .fold(Object::new(), |json, (key, value)| json.with(&key, from_serde(value)))
            .into(),
    }
}

pub fn to_serde(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Flag(flag) => (*flag).into(),
        Json::Integer(integer) => (*integer).into(),
        Json::Hundredths(hundredths) => (f64::from(*hundredths) / 100.0).into(),
        Json::Text(text) => text.as_str().into(),
        Json::List(items) => items.iter().map(to_serde).collect(),
        Json::Object(object) => {
            object.fields().iter().map(|(key, value)| (key.clone(), to_serde(value))).collect()
        }
    }
}

/// The storage as one element sees it.
pub struct View<'a> {
    pub memory: &'a Memory,
    /// The key that the element had when it was first connected.
    pub first_key: &'a str,
}

impl Store for View<'_> {
    fn version_1_key(&self) -> Option<String> {
        Some(self.first_key.into())
    }

    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Refused> {
        if self.memory.is_blocked.get() {
            return Err(Refused::ForNow);
        }
        Ok(self.memory.items.borrow().get(&(area.name(), key.into())).cloned())
    }

    fn write(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let (mut items, place) = (self.memory.items.borrow_mut(), (area.name(), key.into()));
        let grows = text.map(str::len) > items.get(&place).map(String::len);
        if self.memory.is_blocked.get() || (self.memory.is_full.get() && grows) {
            return Err(Refused::ForNow);
        }
        match text {
            Some(text) => items.insert(place, text.into()),
            None => items.remove(&place),
        };
        Ok(())
    }

    fn parse(&self, text: &str) -> Option<Json> {
        serde_json::from_str(text).ok().map(from_serde)
    }

    fn stringify(&self, json: &Json) -> String {
        to_serde(json).to_string()
    }
}
