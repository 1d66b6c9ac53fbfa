//! Reads [`Json`] that may not have the shape that it should.

use std::cell::Cell;

use super::json::Json;
use crate::game::names::find;
use crate::game::text::Text;

/// The fields of one object. A field that is missing or bad reads as a blank value and spoils the whole reading, so
/// there is one check at the end and not an early return at each field.
///
/// ```
/// use pencil_games::play::{json::Json, reader::Reader};
///
/// let json = Json::object().with("start", 3_u32);
/// assert_eq!(Reader::read(&json, |reader| reader.number("start", 9)), Some(3));
/// assert_eq!(Reader::read(&json, |reader| reader.number("start", 2)), None);
/// ```
pub struct Reader<'a> {
    /// For the fields that may be missing.
    pub json: &'a Json,
    is_sound: &'a Cell<bool>,
}

impl<'a> Reader<'a> {
    /// What `read` makes of `json`, unless anything that it required was wrong.
    pub fn read<T>(json: &Json, read: impl FnOnce(&Reader) -> T) -> Option<T> {
        let is_sound = Cell::new(true);
        let value = read(&Reader { json, is_sound: &is_sound });
        is_sound.get().then_some(value)
    }

    /// Goes on with the same reading in another object.
    pub fn of(&self, json: &'a Json) -> Self {
        Self { json, is_sound: self.is_sound }
    }

    pub fn within(&self, key: &str) -> Self {
        self.of(self.json.get(key))
    }

    pub fn is_sound(&self) -> bool {
        self.is_sound.get()
    }

    #[inline(never)]
    pub fn require(&self, holds: bool) {
        self.is_sound.set(self.is_sound() && holds);
    }

    /// The value, which is required.
    fn expect<T: Default>(&self, value: Option<T>) -> T {
        self.require(value.is_some());
        value.unwrap_or_default()
    }

    #[inline(never)]
    pub fn text(&self, key: &str) -> Text {
        self.expect(self.json.copy_text(key))
    }

    #[inline(never)]
    pub fn flag(&self, key: &str) -> bool {
        self.expect(self.json.flag(key))
    }

    /// A whole number from 0 to `most`.
    #[inline(never)]
    pub fn number(&self, key: &str, most: usize) -> usize {
        self.expect(self.json.integer(key).filter(|&number| number <= most))
    }

    pub fn any_u32(&self, key: &str) -> u32 {
        self.number(key, u32::MAX as usize) as u32
    }

    /// The one of `values` whose name the field holds.
    #[inline(always)]
    pub fn choice<T: Copy>(&self, key: &str, names: &[&str], values: &[T]) -> T {
        values[self.index(key, names).min(values.len() - 1)]
    }

    #[inline(never)]
    fn index(&self, key: &str, names: &[&str]) -> usize {
        self.expect(find(names, &self.text(key)))
    }
}
