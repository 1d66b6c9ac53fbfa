//! The exact solver.
//!
//! A position is split into the boxes on offer ([`Spoils`]) and the [`Graph`] that remains once they are gone. The
//! *value* of a graph is the margin over its boxes for the player to move, with best play. The [`Prover`] answers one
//! kind of question, whether a value reaches a target, and [`Root`] turns such answers into facts about lines.

mod bounds;
mod dominance;
mod frame;
mod graph;
pub mod guide;
mod junction;
mod key;
mod memory;
mod offer;
mod order;
mod pace;
mod pieces;
mod prospect;
mod prover;
mod root;
mod spoils;
mod table;

pub use bounds::Bounds;
pub use graph::{Cut, Graph};
pub use pace::{Meter, Paced, Report, Spent, Work, finish};
pub use prospect::Prospect;
pub use prover::Prover;
pub use root::{Candidate, Root};
pub use spoils::Spoils;
pub use table::Table;
