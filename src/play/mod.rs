//! One match and what surrounds it: its setup, who plays it, its goal, its record and the tally.

pub mod attributes;
pub mod controls;
pub mod exercise;
pub mod games;
pub mod hash;
pub mod history;
pub mod json;
pub mod ladder;
pub mod marks;
pub mod matches;
pub mod progress;
pub mod recent;
pub mod record;
pub mod roster;
pub mod settings;
pub mod setup;
pub mod tally;
pub mod text;
