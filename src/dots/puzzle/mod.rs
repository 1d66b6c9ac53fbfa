//! Exercises: making puzzles, and the computer's side of them.

mod defence;
mod ideas;
mod judge;
mod layout;
mod lines;
mod sample;
mod setter;
mod themes;

pub use defence::defend;
pub use ideas::Idea;
pub use setter::make;
pub use themes::ideas_shown;
