//! Enums whose values pages, saves and messages know by name.

use super::spelling::squeeze;

/// Declares an enum with a name for each value. `name` and `named` go between the two exactly, and `FromStr` reads a
/// name as a person might type it.
///
/// ```
/// use pencil_games::game::goal::Goal;
///
/// assert_eq!(Goal::named("draw"), Some(Goal::Draw));
/// assert_eq!(" WIN ".parse(), Ok(Goal::Win));
/// assert_eq!(Goal::NAMES, ["win", "draw"]);
/// ```
#[macro_export]
macro_rules! named_enum {
    ($(#[$about:meta])* pub enum $enum:ident { $($(#[$note:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS))]
        pub enum $enum {
            $($(#[$note])* #[serde(rename = $name)] #[cfg_attr(feature = "types", ts(rename = $name))] $value,)+
        }

        impl $enum {
            pub const ALL: &[Self] = &[$(Self::$value),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name() == name)
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::names::UnknownName;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                $crate::names::choose(Self::NAMES, text).map(|index| Self::ALL[index])
            }
        }
    };
}

pub use named_enum;

/// A word that is none of the `choices`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is not known: use {}", alternatives(.choices))]
pub struct UnknownName {
    choices: Vec<&'static str>,
}

/// The index of `text` among `names`, whatever its letter case and spaces.
pub fn choose(names: &[&'static str], text: &str) -> Result<usize, UnknownName> {
    let text = squeeze(text);
    names.iter().position(|&name| name == text).ok_or_else(|| UnknownName { choices: names.to_vec() })
}

/// `a, b or c`.
pub fn alternatives(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
