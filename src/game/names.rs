//! Enums whose values pages, saves and messages know by name.

/// Declares an enum with a name for each value, and `ALL`, `NAMES`, `name` and `named` to go between the two.
///
/// ```
/// use pencil_games::game::goal::Goal;
///
/// assert_eq!(Goal::named("draw"), Some(Goal::Draw));
/// assert_eq!(Goal::NAMES, ["win", "draw"]);
/// ```
#[macro_export]
macro_rules! named_enum {
    ($(#[$about:meta])* pub enum $enum:ident { $($(#[$note:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS))]
        pub enum $enum {
            $($(#[$note])* #[cfg_attr(feature = "types", ts(rename = $name))] $value,)+
        }

        impl $enum {
            pub const ALL: &[Self] = &[$(Self::$value),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                $crate::names::find(Self::NAMES, name).map(|index| Self::ALL[index])
            }
        }
    };
}

pub use named_enum;

/// Where `name` is among `names`. It is inlined so that an index of a list of the same length needs no second check.
#[inline(always)]
pub fn find(names: &[&str], name: &str) -> Option<usize> {
    Some(count_before(names, name)).filter(|&index| index < names.len())
}

#[inline(never)]
fn count_before(names: &[&str], name: &str) -> usize {
    names.iter().position(|known| is_same(known, name)).unwrap_or(usize::MAX)
}

/// `==`, in one place.
#[inline(never)]
pub fn is_same(one: &str, other: &str) -> bool {
    one == other
}
