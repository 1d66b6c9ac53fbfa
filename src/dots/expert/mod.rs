//! Expert, and the hints and analysis that rest on the same solver.

mod analysis;
pub mod chance;
mod improve;
pub mod judgement;
mod move_search;
mod provers;
mod study;
mod tasks;
mod trap;
mod tree;
mod vertex;

pub use improve::shares;
pub use move_search::MoveSearch;
pub use provers::{KeptProver, TABLE_MEGABYTES, fresh_prover};
pub use study::settle;
pub use tasks::{BUDGET, search};
