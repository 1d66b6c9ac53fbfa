//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod attributes;
mod dots;
mod exercises;
mod expert;
mod ladder;
mod navigation;
mod notation;
mod openspiel;
mod reference;
mod review;
mod saving;
mod seeded;
mod session;
mod support;
mod tictactoe;
