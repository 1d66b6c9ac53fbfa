//! The game attributes: what the author asked every match to start from.

use std::str::FromStr;

use super::history::History;
use super::settings::{Setting, Settings};
use crate::game::goal::{Difficulty, Goal};
use crate::game::notation::{number, squeeze};
use crate::game::puzzle::Ideas;
use crate::game::setup::Setup;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is not a seed: use an integer, such as 42{}", if *.allows_daily { ", or daily" } else { "" })]
pub struct BadSeed {
    pub allows_daily: bool,
}

/// Any integer, reduced to its low 32 bits.
pub fn read_seed(text: &str) -> Option<u32> {
    let text = squeeze(text);
    match text.strip_prefix('-') {
        Some(digits) => number(digits).map(|seed| (seed as u32).wrapping_neg()),
        None => number(text.strip_prefix('+').unwrap_or(&text)).map(|seed| seed as u32),
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        if squeeze(text) == "daily" {
            return Ok(Self::Daily);
        }
        read_seed(text).map(Self::Fixed).ok_or(BadSeed { allows_daily: true })
    }
}

/// What the board offers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Matches,
    /// The match in this record, and then further ones like it.
    Record(String),
    Goal(Goal),
    Puzzles(Difficulty, Ideas, Seed),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameAttributes {
    pub settings: Settings,
    /// For a board of `settings.size`.
    pub setup: Setup,
    /// Legal moves from `setup`.
    pub position: Vec<Move>,
    pub activity: Activity,
    /// Whether the visitor moves for both sides and sees their values. The activity is then no exercise.
    pub is_analysis: bool,
    /// Whether the strategy is the ladder only because there is a `level` and no `strategy`.
    pub implies_ladder: bool,
}

impl GameAttributes {
    /// Whether the board's size is part of a position, and so cannot be chosen.
    pub fn fixes_size(&self) -> bool {
        !self.position.is_empty() || !self.setup.is_empty()
    }

    /// Whether the board is one for matches, whose settings can be chosen.
    pub fn has_settings(&self) -> bool {
        matches!(self.activity, Activity::Matches | Activity::Record(_)) && !self.is_analysis
    }

    /// The position that a match starts from.
    pub fn start(&self, rules: &'static Rules) -> History {
        History::from_setup(rules, self.settings.size, self.setup, &self.position)
    }

    /// The same text for any two spellings of the same attributes.
    ///
    /// It is part of storage keys, so an attribute may add to it only where that attribute is used.
    pub fn signature(&self, rules: &'static Rules) -> String {
        let mut written = self.settings;
        if self.implies_ladder {
            written.strategy = Settings::default().strategy;
        }
        let settings = [Setting::Size, Setting::Opponent, Setting::Strategy, Setting::First];
        let mut parts = settings.map(|setting| written.get(rules, setting)).to_vec();
        let start = self.start(rules);
        parts.push(start.write());
        parts.extend(start.write_setup().map(|setup| format!("setup={setup}")));
        parts.extend(self.is_analysis.then(|| "analysis".into()));
        parts.extend(self.settings.level.map(|level| format!("level={level}")));
        match &self.activity {
            Activity::Matches => {}
            // The last word of a record is its checksum.
            Activity::Record(text) => {
                parts.extend(text.rsplit(' ').next().map(|check| format!("record={check}")))
            }
            Activity::Goal(goal) => parts.push(format!("goal={}", goal.name())),
            Activity::Puzzles(difficulty, ideas, seed) => {
                parts.push(format!("puzzle={}", difficulty.name()));
                parts.extend((*ideas != Ideas::ANY).then(|| format!("idea={}", ideas.write(rules))));
                match seed {
                    Seed::Random => {}
                    Seed::Fixed(seed) => parts.push(format!("seed={seed}")),
                    Seed::Daily => parts.push("seed=daily".into()),
                }
            }
        }
        parts.join(",")
    }
}
