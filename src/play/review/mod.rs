//! Looking back over a match: what is proven of it, and which move is on show.

pub mod proofs;
mod state;
pub mod summary;

pub use state::Review;
