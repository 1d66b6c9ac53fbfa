//! Plain data, as it is saved and as the shell sends it.
//!
//! The browser parses and prints it, because serde_json would add 13 kB to every script. Types are read from it with
//! [`FromJson`], because reading them from JavaScript with serde's `Deserialize` would add 24 kB.

use std::hash::Hasher;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::hash::Fnv;

/// Any JSON value. Every number is an integer.
///
/// ```
/// use pencil_games::play::json::{Json, Object};
///
/// let json = Json::from(Object::new().with("moves", "a1 b2").with("seed", 7));
/// assert_eq!((json.text("moves"), json.field("seed")), (Ok("a1 b2"), Ok(7_u32)));
/// assert!(json.field::<bool>("seed").is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "unknown"))]
pub enum Json {
    #[default]
    Null,
    Flag(bool),
    Integer(i64),
    /// A number between 0 and 1, such as a chance, in hundredths. It is the only kind with a fraction.
    Hundredths(u8),
    Text(String),
    List(Vec<Json>),
    Object(Object),
}

/// The fields of a JSON object, in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Object(Vec<(String, Json)>);

impl Object {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a field, or replaces the field of that name.
    pub fn with(mut self, key: &str, value: impl Into<Json>) -> Self {
        self.insert(key, value.into());
        self
    }

    /// Adds every field of `other`, as [`Object::with`] does.
    pub fn with_all(mut self, other: Self) -> Self {
        for (key, value) in other.0 {
            self.insert(&key, value);
        }
        self
    }

    fn insert(&mut self, key: &str, value: Json) {
        match self.0.iter_mut().find(|(name, _)| name == key) {
            Some((_, old)) => *old = value,
            None => self.0.push((key.into(), value)),
        }
    }

    pub fn fields(&self) -> &[(String, Json)] {
        &self.0
    }
}

/// A value is missing, is of the wrong type, or is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data does not have the expected shape")]
pub struct BadShape;

/// Fails unless a rule about the data `holds`.
pub fn require(holds: bool) -> Result<(), BadShape> {
    if holds { Ok(()) } else { Err(BadShape) }
}

pub trait FromJson: Sized {
    fn from_json(json: &Json) -> Result<Self, BadShape>;
}

impl Json {
    /// The value of a field, which is `null` if the field is missing, as in JavaScript.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(object) = self else { return &Self::Null };
        object.0.iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn field<T: FromJson>(&self, key: &str) -> Result<T, BadShape> {
        T::from_json(self.get(key))
    }

    pub fn text(&self, key: &str) -> Result<&str, BadShape> {
        if let Self::Text(text) = self.get(key) { Ok(text) } else { Err(BadShape) }
    }

    /// A field whose text names a value, such as a variant of an enum.
    pub fn parse<T: FromStr>(&self, key: &str) -> Result<T, BadShape> {
        self.text(key)?.parse().map_err(|_| BadShape)
    }

    /// Anything but a list has no items.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A hash of the values, to tell whether two trees of one shape are the same. It fits a JavaScript number.
    pub fn fingerprint(&self) -> i64 {
        let mut hasher = Fnv::default();
        self.hash_values(&mut hasher);
        let hash = hasher.finish();
        ((hash ^ hash >> 52) & ((1 << 52) - 1)) as i64
    }

    fn hash_values(&self, hasher: &mut Fnv) {
        match self {
            Self::Null => {}
            Self::Flag(flag) => hasher.write_u8((*flag).into()),
            Self::Integer(integer) => hasher.write(&integer.to_le_bytes()),
            Self::Hundredths(hundredths) => hasher.write_u8(*hundredths),
            Self::Text(text) => hasher.write(text.as_bytes()),
            Self::List(items) => items.iter().for_each(|item| item.hash_values(hasher)),
            Self::Object(object) => object.0.iter().for_each(|(_, value)| value.hash_values(hasher)),
        }
        hasher.write_u8(0xff);
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Integer(integer) => serializer.serialize_f64(*integer as f64),
            Self::Hundredths(hundredths) => serializer.serialize_f64(f64::from(*hundredths) / 100.0),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(object) => serializer.collect_map(object.0.iter().map(|(key, value)| (key, value))),
        }
    }
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Json {
            fn from(integer: $integer) -> Self {
                Self::Integer(integer as i64)
            }
        }

        impl FromJson for $integer {
            fn from_json(json: &Json) -> Result<Self, BadShape> {
                let &Json::Integer(integer) = json else { return Err(BadShape) };
                Self::try_from(integer).map_err(|_| BadShape)
            }
        }
    )+};
}

integers!(u8, i8, u32, i32, usize);

impl From<bool> for Json {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Object> for Json {
    fn from(object: Object) -> Self {
        Self::Object(object)
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl<T: Into<Json>> FromIterator<T> for Json {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

impl FromJson for bool {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        if let Json::Flag(flag) = json { Ok(*flag) } else { Err(BadShape) }
    }
}

impl FromJson for String {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        if let Json::Text(text) = json { Ok(text.clone()) } else { Err(BadShape) }
    }
}

impl FromJson for Object {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        if let Json::Object(object) = json { Ok(object.clone()) } else { Err(BadShape) }
    }
}

impl FromJson for Json {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        Ok(json.clone())
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: &Json) -> Result<Self, BadShape> {
        if matches!(json, Json::Null) { Ok(None) } else { T::from_json(json).map(Some) }
    }
}
