//! Declares a type once, for Rust, for TypeScript and for its way to or from [`Json`].
//!
//! Deriving serde's traits would do the same, but `Deserialize` alone adds 24 kB to every script.

use crate::game::text::Text;
use crate::play::json::Json;
use crate::play::reader::Reader;

/// A field's name as JavaScript spells it.
#[inline(never)]
fn camel_case(name: &str) -> Text {
    let (mut spelt, mut last) = (Text::default(), 0);
    for byte in name.bytes() {
        match (last, byte) {
            (_, b'_') => {}
            // It follows the `r` of a raw identifier.
            (_, b'#') => drop(spelt.take()),
            (b'_', _) => spelt.push(byte.to_ascii_uppercase().into()),
            _ => spelt.push(byte.into()),
        }
        last = byte;
    }
    spelt
}

/// An object of a list's items. `names` has the Rust name of each, and a space after it.
#[inline(never)]
pub fn name_items(list: Json, names: &str) -> Json {
    let (mut object, mut items, mut name) = (Json::object(), list.items().iter(), Text::default());
    for character in names.chars() {
        if character != ' ' {
            name.push(character);
        } else if let Some(item) = items.next() {
            object = object.with(&camel_case(&name.take()), item.clone());
        }
    }
    object
}

pub trait FromJson: Sized {
    fn from_json(reader: &Reader, key: &str) -> Self;

    /// Reads the field with this Rust name.
    #[inline(never)]
    fn field(reader: &Reader, name: &str) -> Self {
        Self::from_json(reader, &camel_case(name))
    }
}

impl FromJson for Json {
    fn from_json(reader: &Reader, key: &str) -> Self {
        reader.json.get(key).clone()
    }
}

impl FromJson for Text {
    fn from_json(reader: &Reader, key: &str) -> Self {
        reader.text(key)
    }
}

impl FromJson for Option<Text> {
    fn from_json(reader: &Reader, key: &str) -> Self {
        reader.json.copy_text(key)
    }
}

impl FromJson for u32 {
    fn from_json(reader: &Reader, key: &str) -> Self {
        reader.any_u32(key)
    }
}

impl FromJson for bool {
    fn from_json(reader: &Reader, key: &str) -> Self {
        reader.flag(key)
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
                use $crate::protocol::convert::FromJson;
                #[derive(Clone, Copy)]
                enum Kind {
                    $($variant,)+
                }
                $crate::play::reader::Reader::read(json, |reader| {
                    match reader.choice("type", &[$($name),+], &[$(Kind::$variant),+]) {
                        $(Kind::$variant => Self::$variant $({ $($field: FromJson::field(reader, stringify!($field))),+ })?,)+
                    }
                })
            }
        }
    };
}

/// A struct or an enum that the shell is sent. An enum's `type` names its variant.
///
/// Its conversion is inlined, so a value that is converted where it is made is never built in memory.
macro_rules! outgoing {
    ($(#[$about:meta])* pub struct $struct:ident { $($(#[$note:meta])* pub $field:ident: $kind:ty,)+ }) => {
        $(#[$about])*
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
        pub struct $struct {
            $($(#[$note])* pub $field: $kind,)+
        }

        impl From<$struct> for $crate::play::json::Json {
            #[inline(always)]
            fn from($struct { $($field),+ }: $struct) -> Self {
                let list = Self::empty_list()$(.and($field))+;
                $crate::protocol::convert::name_items(list, concat!($(stringify!($field), " "),+))
            }
        }
    };
    ($(#[$about:meta])* pub enum $enum:ident {
        $($(#[$note:meta])* $variant:ident $({ $($(#[$detail:meta])* $field:ident: $kind:ty),+ $(,)? })? = $name:literal,)+
    }) => {
        $(#[$about])*
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(tag = "type", rename_all_fields = "camelCase"))]
        pub enum $enum {
            $($(#[$note])* #[cfg_attr(feature = "types", ts(rename = $name))] $variant $({ $($(#[$detail])* $field: $kind),+ })?,)+
        }

        impl From<$enum> for $crate::play::json::Json {
            #[inline(always)]
            fn from(value: $enum) -> Self {
                match value {
                    $($enum::$variant $({ $($field),+ })? => {
                        let list = Self::empty_list().and($name)$($(.and($field))+)?;
                        $crate::protocol::convert::name_items(list, concat!("type " $($(, stringify!($field), " ")+)?))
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
            fn from_json(reader: &$crate::play::reader::Reader, key: &str) -> Self {
                reader.choice(key, Self::NAMES, Self::ALL)
            }
        }
    )+};
}

pub(super) use {by_name, incoming, outgoing};
