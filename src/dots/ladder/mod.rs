//! The ladder: ten opponents, each of which understands more than the one below. The top one is Expert.

mod levels;
mod play;
mod rules_of_thumb;

pub use play::search;
