//! The little of JSON that saves use.
//!
//! There is no parser here: the browser's is already on the page, and one in the wasm would add 13 kB.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Flag(bool),
    Integer(i64),
    Text(String),
    Object(Vec<(String, Json)>),
    /// An array or a fraction, which no field may hold.
    Other,
}

impl Json {
    pub fn object() -> Self {
        Self::Object(Vec::new())
    }

    /// This object with one more field.
    pub fn with(mut self, key: &str, value: Self) -> Self {
        if let Self::Object(fields) = &mut self {
            fields.push((key.into(), value));
        }
        self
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

    /// Nothing is escaped, because saves hold only names and moves that this crate wrote.
    pub fn write(&self) -> String {
        match self {
            Self::Null | Self::Other => "null".into(),
            Self::Flag(flag) => (if *flag { "true" } else { "false" }).into(),
            Self::Integer(integer) => format!("{integer}"),
            Self::Text(text) => format!("\"{text}\""),
            Self::Object(fields) => {
                let mut text = String::new();
                for (key, value) in fields {
                    text += &format!("{}\"{key}\":{}", if text.is_empty() { "" } else { "," }, value.write());
                }
                format!("{{{text}}}")
            }
        }
    }
}
