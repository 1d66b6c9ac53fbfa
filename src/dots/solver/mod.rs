//! The exact solver.
//!
//! A position is split into the boxes on offer ([`Capturable`]) and the [`Graph`] that remains once they are gone. The
//! *value* of a graph is the margin over its boxes for the player to move, with best play. The [`Prover`] answers one
//! kind of question, whether a value reaches a target, and [`Root`] turns such answers into facts about lines.

mod after_move;
mod bounds;
mod budget;
mod cache;
mod capturable;
mod dominance;
mod findings;
mod frame;
mod graph;
mod hash;
mod junction;
mod key;
pub mod networks;
mod offer;
mod ordering;
mod pieces;
mod prover;
mod queue;
mod root;
mod table;

pub use after_move::AfterMove;
pub use bounds::Bounds;
pub use budget::{Meter, Spent, Stepped, Work, finish};
pub use cache::Probe;
pub use capturable::Capturable;
pub use dominance::is_dominated;
pub use findings::Findings;
pub use graph::{Cut, Graph, Opening};
pub use offer::Offer;
pub use prover::Prover;
pub use root::{Candidate, Root};
pub use table::TranspositionTable;
