//! Plain data, as it is saved and as pages get it.
//!
//! There is no parser here: the browser's is already on the page, and one in the wasm would add 13 kB. One tree for
//! everything that goes out is also smaller than a derived serialiser for each type.

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "unknown"))]
pub enum Json {
    Null,
    Flag(bool),
    Integer(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl From<bool> for Json {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<u32> for Json {
    fn from(integer: u32) -> Self {
        Self::Integer(integer.into())
    }
}

impl From<u8> for Json {
    fn from(integer: u8) -> Self {
        Self::Integer(integer.into())
    }
}

impl From<i8> for Json {
    fn from(integer: i8) -> Self {
        Self::Integer(integer.into())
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

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        let mut list = Vec::new();
        for item in items {
            list.push(item.into());
        }
        Self::List(list)
    }
}

pub const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// Carries on an FNV-1a hash with more bytes.
#[inline(never)]
pub fn fnv(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl Json {
    pub fn object() -> Self {
        Self::Object(Vec::new())
    }

    #[inline(never)]
    pub fn list(count: usize, item: &dyn Fn(usize) -> Self) -> Self {
        Self::List((0..count).map(item).collect())
    }

    /// This object with one more field.
    #[inline(never)]
    pub fn with(mut self, key: &str, value: impl Into<Self>) -> Self {
        self.insert(key, value.into());
        self
    }

    /// This object with the fields of another after its own.
    #[inline(never)]
    pub fn followed_by(mut self, other: &Self) -> Self {
        if let Self::Object(fields) = other {
            for (key, value) in fields {
                self.insert(key, value.clone());
            }
        }
        self
    }

    #[inline(never)]
    pub fn insert(&mut self, key: &str, value: Self) {
        if let Self::Object(fields) = self {
            fields.push((key.into(), value));
        }
    }

    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_integer<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Integer(integer) = self { T::try_from(*integer).ok() } else { None }
    }

    /// Anything but a list has no items.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    #[inline(never)]
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key).as_text()
    }

    #[inline(never)]
    pub fn flag(&self, key: &str) -> Option<bool> {
        if let Self::Flag(flag) = self.get(key) { Some(*flag) } else { None }
    }

    #[inline(never)]
    pub fn integer<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        self.get(key).as_integer()
    }

    /// A hash of the values, to tell whether two trees of one shape are the same. It fits a JavaScript number.
    pub fn fingerprint(&self) -> i64 {
        let hash = self.hash(FNV_START);
        ((hash ^ hash >> 52) & ((1 << 52) - 1)) as i64
    }

    fn hash(&self, hash: u64) -> u64 {
        let hash = match self {
            Self::Null => hash,
            Self::Flag(flag) => fnv(hash, &[u8::from(*flag)]),
            Self::Integer(integer) => fnv(hash, &integer.to_le_bytes()),
            Self::Text(text) => fnv(hash, text.as_bytes()),
            Self::List(items) => items.iter().fold(hash, |hash, item| item.hash(hash)),
            Self::Object(fields) => fields.iter().fold(hash, |hash, (_, value)| value.hash(hash)),
        };
        fnv(hash, &[0xff])
    }
}
