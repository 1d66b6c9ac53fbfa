//! A search, as the shell passes it from an element or the engine to whichever wasm instance runs it.

use super::convert::{by_name, outgoing};
use crate::game::names::named_enum;
use crate::game::search::Task;
use crate::game::text::Text;
use crate::play::history::History;
use crate::play::settings::strategy_name;

named_enum! {
    /// A `Task`, less its details.
    pub enum TaskName {
        Choose = "choose",
        Hint = "hint",
        Settle = "settle",
        Analyze = "analyze",
        Defend = "defend",
        Puzzle = "puzzle",
    }
}

by_name!(TaskName);

outgoing! {
    /// The values are as attributes spell them, because those of the engine come straight from its caller.
    pub struct SearchRequest {
        pub game: &'static str,
        pub size: Option<Text>,
        pub position: Option<Text>,
        pub task: TaskName,
        pub strategy: Option<&'static str>,
        pub level: Option<Text>,
        pub difficulty: Option<&'static str>,
        pub seed: Text,
    }
}

impl SearchRequest {
    pub fn new(history: &History, task: Task, seed: u32) -> Self {
        let rules = history.rules();
        let (mut strategy, mut level, mut difficulty) = (None, None, None);
        let task = match task {
            Task::Choose(index) => {
                strategy = Some(strategy_name(rules, index));
                TaskName::Choose
            }
            Task::Ladder(rung) => {
                (strategy, level) = (Some("ladder"), Some(usize::from(rung).into()));
                TaskName::Choose
            }
            Task::Puzzle(grade) => {
                difficulty = Some(grade.name());
                TaskName::Puzzle
            }
            Task::Hint => TaskName::Hint,
            Task::Settle => TaskName::Settle,
            Task::Analyze => TaskName::Analyze,
            Task::Defend => TaskName::Defend,
        };
        let (size, position) = (Some(history.size().name()), Some(history.write()));
        Self {
            game: rules.tag,
            size,
            position,
            task,
            strategy,
            level,
            difficulty,
            seed: (seed as usize).into(),
        }
    }
}
