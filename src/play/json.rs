//! Plain data, as it is saved and as pages get it.
//!
//! There is no parser here: the browser's is already on the page, and one in the wasm would add 13 kB. One tree for
//! everything that goes out is also smaller than a derived serialiser for each type.

use std::rc::Rc;

use crate::game::names::is_same;
use crate::game::text::Text;

/// A shared pointer, so that the hundreds of places that build one pass it in a register. The default is `null`.
///
/// ```
/// use pencil_games::play::json::Json;
///
/// let json = Json::object().with("moves", "a1 b2").with("seed", 7_u32);
/// assert_eq!((json.text("moves"), json.integer("seed"), json.flag("seed")), (Some("a1 b2"), Some(7), None));
/// ```
#[derive(Debug, Default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "unknown"))]
pub struct Json(Option<Rc<Value>>);

#[derive(Debug)]
pub enum Value {
    Flag(bool),
    Integer(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Clone for Json {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl From<Value> for Json {
    #[inline(never)]
    fn from(value: Value) -> Self {
        Self(Some(Rc::new(value)))
    }
}

impl From<bool> for Json {
    #[inline(never)]
    fn from(flag: bool) -> Self {
        Value::Flag(flag).into()
    }
}

impl From<i64> for Json {
    #[inline(never)]
    fn from(integer: i64) -> Self {
        Value::Integer(integer).into()
    }
}

impl From<u32> for Json {
    #[inline(never)]
    fn from(integer: u32) -> Self {
        i64::from(integer).into()
    }
}

impl From<usize> for Json {
    fn from(integer: usize) -> Self {
        (integer as u32).into()
    }
}

impl From<u8> for Json {
    fn from(integer: u8) -> Self {
        u32::from(integer).into()
    }
}

impl From<i8> for Json {
    fn from(integer: i8) -> Self {
        i64::from(integer).into()
    }
}

impl From<String> for Json {
    #[inline(never)]
    fn from(text: String) -> Self {
        Value::Text(text).into()
    }
}

impl From<Text> for Json {
    #[inline(never)]
    fn from(text: Text) -> Self {
        Value::Text(text.into()).into()
    }
}

impl From<&Text> for Json {
    #[inline(never)]
    fn from(text: &Text) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Json {
    #[inline(never)]
    fn from(text: &str) -> Self {
        Text::from(text).into()
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::NULL, T::into)
    }
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().fold(Self::empty_list(), Self::and)
    }
}

pub const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// Carries on an FNV-1a hash with more bytes.
#[inline(never)]
pub fn fnv(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl Json {
    pub const NULL: Self = Self(None);

    pub fn is_null(&self) -> bool {
        self.0.is_none()
    }

    /// `None` for `null`.
    pub fn value(&self) -> Option<&Value> {
        self.0.as_deref()
    }

    #[inline(never)]
    pub fn object() -> Self {
        Value::Object(Vec::new()).into()
    }

    #[inline(never)]
    pub fn empty_list() -> Self {
        Value::List(Vec::new()).into()
    }

    pub fn list(count: usize, item: &dyn Fn(usize) -> Self) -> Self {
        (0..count).fold(Self::empty_list(), |list, index| list.and(item(index)))
    }

    /// This list with one more item. It must not have been cloned yet.
    #[inline(always)]
    pub fn and(self, item: impl Into<Self>) -> Self {
        self.with_item(item.into())
    }

    #[inline(never)]
    fn with_item(mut self, item: Self) -> Self {
        if let Some(Value::List(items)) = self.0.as_mut().and_then(Rc::get_mut) {
            items.push(item);
        }
        self
    }

    /// This object with one more field. It must not have been cloned yet.
    #[inline(always)]
    pub fn with(self, key: &str, value: impl Into<Self>) -> Self {
        self.with_field(key, value.into())
    }

    #[inline(never)]
    fn with_field(mut self, key: &str, value: Self) -> Self {
        if let Some(Value::Object(fields)) = self.0.as_mut().and_then(Rc::get_mut) {
            fields.push((key.into(), value));
        }
        self
    }

    /// This object with the fields of another after its own.
    #[inline(never)]
    pub fn followed_by(self, other: &Self) -> Self {
        other.fields().iter().fold(self, |json, (key, value)| json.with(key, value.clone()))
    }

    /// Anything but an object has no fields.
    fn fields(&self) -> &[(String, Self)] {
        if let Some(Value::Object(fields)) = self.value() { fields } else { &[] }
    }

    /// Anything but a list has no items.
    pub fn items(&self) -> &[Self] {
        if let Some(Value::List(items)) = self.value() { items } else { &[] }
    }

    #[inline(never)]
    pub fn get(&self, key: &str) -> &Self {
        self.fields().iter().find(|(name, _)| is_same(name, key)).map_or(&Self::NULL, |(_, value)| value)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self.value()? { Some(text) } else { None }
    }

    pub fn as_flag(&self) -> Option<bool> {
        if let Value::Flag(flag) = self.value()? { Some(*flag) } else { None }
    }

    pub fn as_integer(&self) -> Option<&i64> {
        if let Value::Integer(integer) = self.value()? { Some(integer) } else { None }
    }

    #[inline(never)]
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key).as_text()
    }

    #[inline(never)]
    pub fn copy_text(&self, key: &str) -> Option<Text> {
        self.text(key).map(Text::from)
    }

    #[inline(never)]
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key).as_flag()
    }

    #[inline(always)]
    pub fn integer<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        T::try_from(*self.integer_at(key)?).ok()
    }

    #[inline(never)]
    fn integer_at(&self, key: &str) -> Option<&i64> {
        self.get(key).as_integer()
    }

    /// A hash of the values, to tell whether two trees of one shape are the same. It fits a JavaScript number.
    pub fn fingerprint(&self) -> i64 {
        let hash = self.hash(FNV_START);
        ((hash ^ hash >> 52) & ((1 << 52) - 1)) as i64
    }

    fn hash(&self, hash: u64) -> u64 {
        let hash = match self.value() {
            None => hash,
            Some(Value::Flag(flag)) => fnv(hash, &[u8::from(*flag)]),
            Some(Value::Integer(integer)) => fnv(hash, &integer.to_le_bytes()),
            Some(Value::Text(text)) => fnv(hash, text.as_bytes()),
            Some(Value::List(items)) => items.iter().fold(hash, |hash, item| item.hash(hash)),
            Some(Value::Object(fields)) => fields.iter().fold(hash, |hash, (_, value)| value.hash(hash)),
        };
        fnv(hash, &[0xff])
    }
}
