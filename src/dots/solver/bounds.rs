//! What is known about a margin.

use crate::game::Move;
use crate::game::search::{Finding, Outcome};
use std::ops::{Add, Neg};

/// The least and the most that a margin can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(margin: i32) -> Self {
        Self { lower: margin, upper: margin }
    }

    /// All that can be said without a search: either player might take every box.
    pub const fn within(boxes: i32) -> Self {
        Self { lower: -boxes, upper: boxes }
    }

    /// Both facts about one margin together.
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds on the greater of two margins.
    pub fn or_better(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// Whether the margin is at least `target`, if that is known.
    pub fn reaches(self, target: i32) -> Option<bool> {
        (self.lower >= target || self.upper < target).then_some(self.lower >= target)
    }

    pub fn margin(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub fn outcome(self) -> Option<Outcome> {
        (self.lower.signum() == self.upper.signum()).then_some(Outcome::of_margin(self.lower))
    }

    /// What these bounds prove of a move.
    pub fn finding(self, at: Move) -> Finding {
        Finding {
            at,
            outcome: self.outcome(),
            margin: self.margin().map(|margin| margin as i8),
            chance: None,
        }
    }

    /// The target to test next. Starting at a draw and working outwards proves the outcome first.
    pub fn next_target(self) -> i32 {
        0.min(self.upper).max(self.lower + 1)
    }
}

/// The same margin as the other player sees it.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl Add<i32> for Bounds {
    type Output = Self;

    fn add(self, boxes: i32) -> Self {
        Self { lower: self.lower + boxes, upper: self.upper + boxes }
    }
}
