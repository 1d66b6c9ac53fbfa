//! The game attributes: what the author asked every match to start from.

use super::history::History;
use super::settings::{Setting, Settings};
use crate::game::goal::{Difficulty, Goal};
use crate::game::list::ShortList;
use crate::game::text::Text;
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
    Record(Text),
    Goal(Goal),
    Puzzles(Difficulty, Seed),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    /// Legal moves on a board of `settings.size`.
    pub position: ShortList<Move>,
    pub activity: Activity,
}

impl Setup {
    /// The same text for any two spellings of the same attributes.
    ///
    /// It is part of storage keys, so an attribute may add to it only where that attribute is used.
    pub fn signature(&self, rules: &'static Rules) -> Text {
        let mut signature = Text::default();
        for &setting in &[Setting::Size, Setting::Opponent, Setting::Strategy, Setting::First] {
            signature = signature + self.settings.get(rules, setting) + ',';
        }
        signature = signature + History::new(rules, self.settings.size, &self.position).write();
        if let Some(level) = self.settings.level.filter(|_| rules.levels > 0) {
            signature = signature + ",level=" + usize::from(level);
        }
        match &self.activity {
            Activity::Matches => signature,
            // A record ends in its checksum.
            Activity::Record(text) => signature + ",record=" + text.get(text.len() - 8..).unwrap_or_default(),
            Activity::Goal(goal) => signature + ",goal=" + goal.name(),
            Activity::Puzzles(difficulty, seed) => {
                signature = signature + ",puzzle=" + difficulty.name();
                match *seed {
                    Seed::Random => signature,
                    Seed::Fixed(seed) => signature + ",seed=" + seed as usize,
                    Seed::Daily => signature + ",seed=daily",
                }
            }
        }
    }
}
