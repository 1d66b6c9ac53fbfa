//! Draws a session into a shadow root. It reads the session, and changes nothing but the DOM.

mod announcer;
mod artist;
mod board;
mod deck;
#[cfg(feature = "dots")]
mod dots;
mod drawing;
mod foresight;
mod frame;
mod goal;
mod markup;
mod message;
mod node;
mod notes;
mod panels;
mod question;
mod reasons;
mod review;
mod review_actions;
mod review_text;
mod scene;
mod scoreboard;
mod screen;
mod sentences;
mod settings;
mod statement;
#[cfg(feature = "tictactoe")]
mod tictactoe;
mod timeline;
mod values;
mod wording;

pub use frame::View;
pub use screen::Cause;
