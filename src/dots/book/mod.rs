//! The 4×4 opening book: a reply that keeps the result, to every line that an opponent can play, from both seats.
//!
//! The files hold no positions. They hold only the answers to the questions that a [`Walk`] asks, in the order that it
//! asks them, so reading the book means walking it again. The walk finds the positions as it goes, and therefore
//! knows exactly which ones the book covers, however a match reached them.

mod decoder;
mod known;
mod reading;
mod replies;
mod results;
mod scope;
mod shape;
mod walk;

pub use decoder::{Decoder, Model, Odds};
pub use reading::{look_up, open};
pub use replies::Replies;
pub use results::Results;
pub use scope::{HORIZON, SIZE};
pub use walk::{Oracle, Walk};
