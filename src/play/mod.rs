//! One match and what surrounds it: its setup, who plays it, its moves and the tally.

pub mod attributes;
pub mod history;
pub mod json;
pub mod progress;
pub mod settings;
pub mod snapshot;
pub mod tally;
