//! Saved play: the format, and keeping it in step with a store that can fail or change at any time.

pub mod format;
mod keeper;

pub use keeper::{Keeper, Trouble};

use crate::play::json::Json;

/// The store refused: it is blocked or full.
#[derive(Debug)]
pub struct Refused;

/// One key of a browser's storage, and the browser's JSON.
pub trait Store {
    fn read(&self) -> Result<Option<String>, Refused>;

    /// Stores the text, or removes the key.
    fn write(&self, text: Option<&str>) -> Result<(), Refused>;

    fn parse(&self, text: &str) -> Option<Json>;

    fn stringify(&self, json: &Json) -> String;
}
