//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod attributes;
mod dots;
mod expert;
mod navigation;
mod openspiel;
mod reference;
mod review;
mod saving;
mod session;
mod support;
mod tictactoe;
