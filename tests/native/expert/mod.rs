//! The dots-and-boxes solver, and Expert's play.

mod exact;
mod positions;
