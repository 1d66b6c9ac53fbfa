//! A browser's storage, and the place in it where a board saves.

use serde::{Deserialize, Serialize};

use crate::play::attributes::Area;
use crate::play::json::Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The store is blocked or full.
    ForNow,
    /// The page has no origin to save under, as in a sandboxed frame.
    ForGood,
}

/// A browser's storage, and the browser's JSON.
pub trait Store {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Refused>;

    /// Stores the text, or removes the key.
    fn write(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Refused>;

    fn parse(&self, text: &str) -> Option<Json>;

    fn stringify(&self, json: &Json) -> String;

    /// For the migration alone: the key that version 1 would have given this element, if that is another key.
    fn version_1_key(&self) -> Option<String>;
}

/// Where a board saves. `docs/saving.md` has the rule for keys, which the shell applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub area: Area,
    pub key: String,
    /// The `storage-key`, if the key is made from one.
    pub name: Option<String>,
    /// The page's path and the element's `id`.
    pub page: String,
}
