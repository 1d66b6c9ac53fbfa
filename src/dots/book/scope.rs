//! Which positions the book is for.

use crate::game::Size;

pub const SIZE: Size = Size::square(4);

/// With this many lines undrawn, or fewer, a search is fast enough to take over.
pub const HORIZON: u32 = 32;
