//! The game attributes: what the author asked every match to start from.

use super::settings::{Setting, Settings};
use crate::game::goal::{Difficulty, Goal};
use crate::game::notation::write_moves;
use crate::game::{Move, Rules};

/// Where the seeds of a board's matches and puzzles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    #[default]
    Random,
    Fixed(u32),
    /// The local date, as the number yyyymmdd.
    Daily,
}

/// What the board offers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Matches,
    /// The match in this record, and then further ones like it.
    Record(String),
    Goal(Goal),
    Puzzles(Difficulty, Seed),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    /// Legal moves on a board of `settings.size`.
    pub position: Vec<Move>,
    pub activity: Activity,
}

impl Setup {
    /// The same text for any two spellings of the same attributes.
    ///
    /// It is part of storage keys, so an attribute may add to it only where that attribute is used.
    pub fn signature(&self, rules: &Rules) -> String {
        let mut signature = String::new();
        for setting in [Setting::Size, Setting::Opponent, Setting::Strategy, Setting::First] {
            signature += &self.settings.get(rules, setting);
            signature.push(',');
        }
        signature += &write_moves(&*(rules.start)(self.settings.size), &self.position);

        let mut add = |name: &str, value: &str| signature += &format!(",{name}={value}");
        if self.settings.level.is_some() {
            add("level", &self.settings.get(rules, Setting::Level));
        }
        match &self.activity {
            Activity::Matches => {}
            // A record ends in its checksum.
            Activity::Record(text) => add("record", text.get(text.len() - 8..).unwrap_or_default()),
            Activity::Goal(goal) => add("goal", goal.name()),
            Activity::Puzzles(difficulty, seed) => {
                add("puzzle", difficulty.name());
                match *seed {
                    Seed::Random => {}
                    Seed::Fixed(seed) => add("seed", &(seed as usize).to_string()),
                    Seed::Daily => add("seed", "daily"),
                }
            }
        }
        signature
    }
}
