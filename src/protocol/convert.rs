//! Declares a type once, for Rust, for TypeScript and for its way to or from [`Json`].
//!
//! Deriving serde's traits would do the same, but `Deserialize` alone adds 24 kB to every script.

use crate::game::text::Text;
use crate::play::json::Json;

/// A field's name as JavaScript spells it.
#[inline(never)]
pub fn camel_case(name: &str) -> String {
    let (mut spelt, mut last) = (String::new(), ' ');
    for character in name.strip_prefix("r#").unwrap_or(name).chars() {
        match (last, character) {
            (_, '_') => {}
            ('_', _) => spelt.push(character.to_ascii_uppercase()),
            _ => spelt.push(character),
        }
        last = character;
    }
    spelt
}

#[inline(never)]
pub fn put(object: Json, name: &str, value: Json) -> Json {
    object.with(&camel_case(name), value)
}

#[inline(never)]
pub fn get<'a>(object: &'a Json, name: &str) -> &'a Json {
    object.get(&camel_case(name))
}

pub trait FromJson: Sized {
    fn from_json(json: &Json) -> Option<Self>;
}

impl FromJson for Json {
    fn from_json(json: &Json) -> Option<Self> {
        Some(json.clone())
    }
}

impl FromJson for String {
    fn from_json(json: &Json) -> Option<Self> {
        json.as_text().map(Self::from)
    }
}

impl FromJson for Text {
    fn from_json(json: &Json) -> Option<Self> {
        json.as_text().map(Self::from)
    }
}

impl FromJson for u32 {
    fn from_json(json: &Json) -> Option<Self> {
        json.as_integer()
    }
}

impl FromJson for bool {
    fn from_json(json: &Json) -> Option<Self> {
        json.as_flag()
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: &Json) -> Option<Self> {
        Some(T::from_json(json))
    }
}

/// An enum that the shell sends, as an object whose `type` names the variant. `read` gives `None` for anything else.
macro_rules! incoming {
    ($(#[$about:meta])* pub enum $enum:ident {
        $($(#[$note:meta])* $variant:ident $({ $($(#[$detail:meta])* $field:ident: $kind:ty),+ $(,)? })? = $name:literal,)+
    }) => {
        $(#[$about])*
        #[derive(Debug)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(tag = "type", rename_all_fields = "camelCase"))]
        pub enum $enum {
            $($(#[$note])* #[cfg_attr(feature = "types", ts(rename = $name))] $variant $({ $($(#[$detail])* $field: $kind),+ })?,)+
        }

        impl $enum {
            pub fn read(json: &$crate::play::json::Json) -> Option<Self> {
                use $crate::protocol::convert::{FromJson, get};
                Some(match json.text("type")? {
                    $($name => Self::$variant $({ $($field: FromJson::from_json(get(json, stringify!($field)))?),+ })?,)+
                    _ => return None,
                })
            }
        }
    };
}

/// A struct or an enum that the shell is sent. An enum's `type` names its variant.
macro_rules! outgoing {
    ($(#[$about:meta])* pub struct $struct:ident { $($(#[$note:meta])* pub $field:ident: $kind:ty,)+ }) => {
        $(#[$about])*
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
        pub struct $struct {
            $($(#[$note])* pub $field: $kind,)+
        }

        impl From<$struct> for $crate::play::json::Json {
            fn from($struct { $($field),+ }: $struct) -> Self {
                let json = Self::object();
                $(let json = $crate::protocol::convert::put(json, stringify!($field), $field.into());)+
                json
            }
        }
    };
    ($(#[$about:meta])* pub enum $enum:ident {
        $($(#[$note:meta])* $variant:ident $({ $($field:ident: $kind:ty),+ $(,)? })? = $name:literal,)+
    }) => {
        $(#[$about])*
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(tag = "type", rename_all_fields = "camelCase"))]
        pub enum $enum {
            $($(#[$note])* #[cfg_attr(feature = "types", ts(rename = $name))] $variant $({ $($field: $kind),+ })?,)+
        }

        impl From<$enum> for $crate::play::json::Json {
            fn from(value: $enum) -> Self {
                match value {
                    $($enum::$variant $({ $($field),+ })? => {
                        let json = Self::object().with("type", $name);
                        $($(let json = $crate::protocol::convert::put(json, stringify!($field), $field.into());)+)?
                        json
                    })+
                }
            }
        }
    };
}

/// Lets enums with names cross as those names.
macro_rules! by_name {
    ($($enum:ty),+) => {$(
        impl From<$enum> for $crate::play::json::Json {
            fn from(value: $enum) -> Self {
                value.name().into()
            }
        }

        impl $crate::protocol::convert::FromJson for $enum {
            fn from_json(json: &$crate::play::json::Json) -> Option<Self> {
                Self::named(json.as_text()?)
            }
        }
    )+};
}

pub(super) use {by_name, incoming, outgoing};
