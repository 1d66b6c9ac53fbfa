//! Expert, and the hints and analysis that rest on the same solver.

mod analysis;
pub mod judgement;
mod move_search;
mod tasks;
mod trap;
mod tree;
mod vertex;

pub use move_search::MoveSearch;
pub use tasks::{BUDGET, TABLE_MEGABYTES, search};
