//! Expert, and the hints and analysis that rest on the same solver.

mod analysis;
mod move_search;
pub mod playout;
mod tasks;
mod trap;

pub use move_search::MoveSearch;
pub use tasks::{BUDGET, TABLE_MEGABYTES, search};
