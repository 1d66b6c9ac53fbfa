//! One board's play, with no storage and no page: its attributes, its match, the players, the goal and the review.

pub mod attempt;
pub mod attributes;
pub mod board;
pub mod choices;
pub mod controls;
pub mod dealer;
pub mod game_attributes;
pub mod games;
pub mod hash;
pub mod history;
pub mod ignored;
pub mod json;
pub mod ladder;
pub mod marks;
pub mod matches;
pub mod offer;
pub mod recent;
pub mod record;
pub mod review;
pub mod roster;
pub mod round;
pub mod settings;
pub mod tally;
pub mod text;
pub mod values;
