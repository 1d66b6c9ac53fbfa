//! A part of the moves of a position, so that several workers can prove it together with no shared memory.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The moves are dealt round `count` shares like cards, the most promising first.
///
/// ```
/// use pencil_games::game::share::Share;
///
/// let share: Share = "1/3".parse().unwrap();
/// assert_eq!(share.of("abcdef".chars()).collect::<String>(), "be");
/// assert_eq!(Share::all(3).nth(1), Some(share));
/// assert!("3/3".parse::<Share>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    index: u8,
    count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is not a share: use an index and a larger count, such as 0/2")]
pub struct BadShare;

impl Share {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// The shares that together hold every move.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| Self { index, count })
    }

    /// How many shares there are in all.
    pub fn count(self) -> u8 {
        self.count
    }

    /// Every share must be given the same items in the same order.
    pub fn of<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.index.into()).step_by(self.count.into())
    }
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Share {
    type Err = BadShare;

    fn from_str(text: &str) -> Result<Self, BadShare> {
        let (index, count) = text.split_once('/').ok_or(BadShare)?;
        match (index.parse(), count.parse()) {
            (Ok(index), Ok(count)) if index < count => Ok(Self { index, count }),
            _ => Err(BadShare),
        }
    }
}
