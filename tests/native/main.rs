//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod analysis;
mod attributes;
mod checkpoint;
mod daily;
mod dots;
mod erasing;
mod exercises;
mod expert;
mod following;
mod goals;
mod help;
mod ladder;
mod memory;
mod navigation;
mod notation;
mod offer;
mod openspiel;
mod players;
mod record;
mod reference;
mod review;
mod review_searches;
mod roster;
mod saving;
mod seeded;
mod session;
mod setups;
mod side_lines;
mod support;
mod tab;
mod tictactoe;
mod walk;
mod walk_facts;
