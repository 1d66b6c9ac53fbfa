//! A search, as the shell passes it from an element or the engine to whichever wasm instance runs it.

use serde::Serialize;

use crate::game::names::named_enum;
use crate::game::search::Task;
use crate::play::history::History;
use crate::play::settings::strategy_name;

named_enum! {
    /// A `Task`, less its details.
    pub enum TaskName {
        Choose = "choose",
        Hint = "hint",
        Settle = "settle",
        Improve = "improve",
        Measure = "measure",
        Analyze = "analyze",
        Estimate = "estimate",
        Explain = "explain",
        Defend = "defend",
        Puzzle = "puzzle",
    }
}

/// The values are as attributes spell them, because those of the engine come straight from its caller.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchRequest {
    pub game: &'static str,
    pub size: Option<String>,
    pub setup: Option<String>,
    pub position: Option<String>,
    pub task: TaskName,
    pub strategy: Option<&'static str>,
    pub level: Option<String>,
    pub difficulty: Option<&'static str>,
    pub idea: Option<String>,
    /// The move to improve on, to estimate or to explain.
    pub played: Option<String>,
    pub better: Option<String>,
    pub known: Option<&'static str>,
    pub share: Option<String>,
    pub seed: String,
}

impl SearchRequest {
    pub fn new(history: &History, task: Task, seed: u32) -> Self {
        let rules = history.rules();
        let request = |task| Self {
            game: rules.tag,
            size: Some(history.size().name()),
            setup: history.write_setup(),
            position: Some(history.write()),
            task,
            strategy: None,
            level: None,
            difficulty: None,
            idea: None,
            played: None,
            better: None,
            known: None,
            share: None,
            seed: seed.to_string(),
        };
        let write = |at| Some(history.game().write(at));
        match task {
            Task::Choose(index) => {
                Self { strategy: Some(strategy_name(rules, index)), ..request(TaskName::Choose) }
            }
            Task::Ladder(level) => {
                Self { strategy: Some("ladder"), level: Some(level.to_string()), ..request(TaskName::Choose) }
            }
            Task::Puzzle(order) => Self {
                difficulty: Some(order.difficulty.name()),
                idea: Some(order.ideas.write(rules)),
                seed: order.seed.to_string(),
                ..request(TaskName::Puzzle)
            },
            Task::Improve { played, known, share } => Self {
                played: played.and_then(write),
                known: Some(known.name()),
                share: Some(share.to_string()),
                ..request(TaskName::Improve)
            },
            Task::Estimate(at) => Self { played: write(at), ..request(TaskName::Estimate) },
            Task::Explain { played, better } => {
                Self { played: write(played), better: write(better), ..request(TaskName::Explain) }
            }
            Task::Measure => request(TaskName::Measure),
            Task::Hint => request(TaskName::Hint),
            Task::Settle => request(TaskName::Settle),
            Task::Analyze => request(TaskName::Analyze),
            Task::Defend => request(TaskName::Defend),
        }
    }
}
