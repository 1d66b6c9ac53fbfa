//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod attributes;
mod dots;
mod exercises;
mod expert;
mod following;
mod goals;
mod ladder;
mod memory;
mod navigation;
mod notation;
mod openspiel;
mod record;
mod reference;
mod review;
mod roster;
mod saving;
mod seeded;
mod session;
mod setups;
mod support;
mod tab;
mod tictactoe;
mod walk;
