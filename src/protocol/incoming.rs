//! Declares an enum that the shell sends, once for Rust, for TypeScript and for its way out of JSON.
//!
//! It stands in for `#[derive(Deserialize)]`, which would add 24 kB to every script.

/// The name of a Rust field as JavaScript spells it: `is_shifted` is `isShifted`, and `r#move` is `move`.
pub fn camel_case(field: &str) -> String {
    let mut words = field.strip_prefix("r#").unwrap_or(field).split('_');
    let mut name = String::from(words.next().unwrap_or_default());
    for word in words {
        let mut letters = word.chars();
        name.extend(letters.next().map(|initial| initial.to_ascii_uppercase()));
        name.push_str(letters.as_str());
    }
    name
}

/// A value is an object whose `type` names the variant, and whose other fields are the variant's.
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

        impl $crate::play::json::FromJson for $enum {
            fn from_json(json: &$crate::play::json::Json) -> Result<Self, $crate::play::json::BadShape> {
                match json.text("type")? {
                    $($name => Ok(Self::$variant $({
                        $($field: json.field(&$crate::protocol::incoming::camel_case(stringify!($field)))?),+
                    })?),)+
                    _ => Err($crate::play::json::BadShape),
                }
            }
        }
    };
}

pub(super) use incoming;
