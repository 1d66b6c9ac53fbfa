//! A choice among the ideas that a game's puzzles teach.

use serde::{Deserialize, Serialize};

/// A set of [`Rules::ideas`](crate::Rules::ideas), with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ideas(u16);

impl Ideas {
    /// No choice: a puzzle may show any idea of its difficulty.
    pub const ANY: Self = Self(0);

    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 != 0
    }

    /// Those of `shown` that a puzzle for this choice may have.
    pub fn among(self, shown: Self) -> Self {
        if self.0 & shown.0 == 0 { shown } else { Self(self.0 & shown.0) }
    }
}

/// From indexes of [`Rules::ideas`](crate::Rules::ideas).
impl FromIterator<usize> for Ideas {
    fn from_iter<I: IntoIterator<Item = usize>>(indexes: I) -> Self {
        Self(indexes.into_iter().fold(0, |bits, index| bits | 1 << index))
    }
}
