//! Looking back over a match: what is proven of it, why its mistakes were mistakes, and which move is on show.

mod inquiry;
pub mod proofs;
pub mod questions;
mod reasons;
mod settling;
mod state;
pub mod summary;

pub use state::Review;
