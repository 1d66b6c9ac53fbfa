//! Positions of dots and boxes for property tests.

use super::positions::{Style, seeded};
use pencil_games::dots::Position;
use pencil_games::game::Size;
use pencil_games::game::rng::Rng;
use proptest::prelude::*;

/// A position of a match in this style, with one of these numbers of lines undrawn.
pub fn position(
    size: Size,
    undrawn: impl Strategy<Value = u32>,
    style: Style,
) -> impl Strategy<Value = Position> {
    (undrawn, rng()).prop_map(move |(undrawn, mut rng)| seeded(size, undrawn, style, &mut rng))
}

/// One seed is no simpler than another, so a failure does not shrink it.
pub fn rng() -> impl Strategy<Value = Rng> {
    any::<u32>().no_shrink().prop_map(|seed| Rng::new(seed, 0))
}
