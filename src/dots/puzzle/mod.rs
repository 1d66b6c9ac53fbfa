//! Exercises: making puzzles, and the computer's side of them.

mod defence;
mod ideas;
mod lines;
mod sample;
mod setter;

pub use defence::defend;
pub use ideas::Idea;
pub use setter::make;
