//! Plain data, as it is saved and as pages get it.
//!
//! There is no parser here: the browser's is already on the page, and one in the wasm would add 13 kB. One tree for
//! everything that goes out is also smaller than a derived serialiser for each type.

#[derive(Clone, Debug, PartialEq, Eq)]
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

    #[inline(never)]
    fn insert(&mut self, key: &str, value: Self) {
        if let Self::Object(fields) = self {
            fields.push((key.into(), value));
        }
    }

    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        if let Self::Text(text) = self.get(key) { Some(text) } else { None }
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        if let Self::Flag(flag) = self.get(key) { Some(*flag) } else { None }
    }

    pub fn integer<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        if let Self::Integer(integer) = self.get(key) { T::try_from(*integer).ok() } else { None }
    }
}
