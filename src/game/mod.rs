//! What both games implement, and all that they share: seats, notation, errors, and a search that can pause.

pub mod error;
pub mod explanation;
mod geometry;
pub mod goal;
pub mod idea_names;
pub mod names;
pub mod navigation;
pub mod notation;
mod outcome;
pub mod puzzle;
pub mod rng;
mod rules;
pub mod search;
mod seat;
pub mod setup;
mod setup_notation;
pub mod share;
mod spelling;
mod words;

pub use geometry::{Move, Point, Size};
pub use rules::{Game, Rules};
pub use seat::{Seat, Status};
