//! One element's play, from input to events, with no page and no clock.
//!
//! A [`Session`] routes. The state and its rules belong to the types that it holds, which `state` lists. Each of the
//! other files takes one kind of input to those owners, and tells of what happened.

mod analysing;
mod answers;
mod choosing;
mod configure;
mod dispatch;
mod jobs;
mod judging;
mod message;
mod playing;
mod queries;
mod reviewing;
mod saving;
mod searching;
mod state;

pub use jobs::{Job, Purpose, Urgency};
pub use message::{Effects, Event, Input, Question, Source};
pub use state::Session;
