//! Saved play: the format, which save is a board's, and keeping it in step with a store that can fail or change.

pub mod binding;
pub mod board_format;
pub mod format;
pub mod journal;
pub mod match_format;
pub mod migration;
pub mod situation;
pub mod state;
pub mod store;
pub mod sync;
pub mod tally_format;
pub mod trouble;
