//! One element's play, from input to events, with no page and no clock.
//!
//! [`Session`] is declared in `state`. Each of the other files gives it the methods of one job.

mod checkpoint;
mod configure;
mod dispatch;
mod exercise;
mod jobs;
mod message;
mod play;
mod queries;
pub mod review;
mod reviewing;
mod starting;
mod state;
pub mod summary;

pub use message::{Effects, Event, Input, Job, Purpose, Question, Situation, Source};
pub use state::Session;
