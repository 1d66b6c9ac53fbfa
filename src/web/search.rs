//! Searches, as the shell runs them: in the page or in a worker, a step at a time.

use wasm_bindgen::prelude::*;

use super::rules_of;
use super::values::{field, text, to_js};
use crate::game::Rules;
use crate::game::error::{Error, Result};
use crate::game::goal::Difficulty;
use crate::game::notation::{number, squeeze, too_long, write_moves};
use crate::game::rng::Rng;
use crate::game::search::{self, Task};
use crate::play::attributes::{bad_setting, read_seed};
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::settings::{Fault, Settings, choose};
use crate::play::snapshot;

/// The values of a question's `task` that need no more fields. A choice also has a `strategy` and may have a `level`,
/// and a puzzle has a `difficulty`.
pub const TASKS: [(&str, Task); 4] =
    [("hint", Task::Hint), ("settle", Task::Settle), ("analyze", Task::Analyze), ("defend", Task::Defend)];

/// The level of the ladder where there are no results to go by.
const FIRST_LEVEL: u8 = 3;

/// Reads an option, or gives `default` if it is absent or blank.
fn option<T>(options: &JsValue, name: &str, default: T, read: &dyn Fn(&str) -> Reading<T>) -> Result<T> {
    match text(&field(options, name)) {
        Some(value) if too_long(&value).is_some() || !squeeze(&value).is_empty() => too_long(&value)
            .map_or_else(|| read(&value), Err)
            .map_err(|fault| bad_setting(name, &value, &fault)),
        _ => Ok(default),
    }
}

type Reading<T> = std::result::Result<T, Fault>;

/// Reads the options `game`, `size` and `position`.
pub fn read_match(options: &JsValue) -> Result<History> {
    let rules = rules_of(&text(&field(options, "game")).unwrap_or_default())?;
    let size = option(options, "size", Settings::default().size, &|text| rules.read_size(text))?;
    let moves = option(options, "position", Vec::new(), &|text| rules.read_moves(size, text))?;
    Ok(History::new(rules, size, &moves))
}

fn read_level(rules: &Rules, text: &str) -> Reading<usize> {
    let text = squeeze(text);
    match number(text.as_bytes()) {
        _ if text == "auto" => Ok(FIRST_LEVEL.into()),
        _ if rules.levels == 0 => Err("is not for this game, which has no ladder: use strategy".into()),
        Some(level @ 1..) if level <= rules.levels.into() => Ok(level as usize),
        _ => Err(format!("is not a level: use 1 to {}, or auto", usize::from(rules.levels))),
    }
}

fn read_task(rules: &Rules, question: &JsValue) -> Result<Task> {
    let name = text(&field(question, "task")).unwrap_or_default();
    if let Some(&(_, task)) = TASKS.iter().find(|task| task.0 == name) {
        return Ok(task);
    }
    if name == "puzzle" {
        let default = Difficulty::Medium as usize;
        let index = option(question, "difficulty", default, &|text| choose(Difficulty::NAMES, text))?;
        return Ok(Task::Puzzle(Difficulty::ALL[index]));
    }
    let mut names = rules.strategies.to_vec();
    names.extend((rules.levels > 0).then_some("ladder"));
    let default = Settings::default().strategy.into();
    let strategy = option(question, "strategy", default, &|text| choose(&names, text))?;
    let level = option(question, "level", FIRST_LEVEL.into(), &|text| read_level(rules, text))?;
    Ok(if strategy < rules.strategies.len() {
        Task::Choose(strategy as u8)
    } else {
        Task::Ladder(level as u8)
    })
}

#[wasm_bindgen]
pub struct Search {
    record: History,
    task: Task,
    search: Box<dyn search::Search>,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &JsValue) -> Result<Self> {
        let mut record = read_match(question)?;
        let task = read_task(record.rules(), question)?;
        let is_puzzle = matches!(task, Task::Puzzle(_));
        if is_puzzle {
            record = record.at(0);
        } else if record.status().is_over() {
            return Err(Error::game_over());
        }
        // The shell has already turned "daily" into a date.
        let also = if is_puzzle { ", or daily" } else { "" };
        let seed = option(question, "seed", 0, &|text| read_seed(text).map_err(|fault| fault + also))?;
        let search = record.game().search(task, Rng::new(seed, record.moves().len()));
        Ok(Self { record, task, search })
    }

    /// Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.search.step()
    }

    /// A list of findings, or of the one puzzle.
    pub fn findings(&self) -> JsValue {
        if let Some(puzzle) = self.search.puzzle() {
            let game = self.record.game();
            let json = Json::object()
                .with("position", write_moves(game, &puzzle.position))
                .with("goal", puzzle.goal.name())
                .with("solutions", snapshot::moves(game, &puzzle.solutions))
                .with("idea", puzzle.idea);
            return to_js(&Json::List(vec![json]));
        }
        let write = if self.task == Task::Hint { snapshot::hint } else { snapshot::finding };
        let findings = self.search.findings();
        to_js(&Json::list(findings.len(), &|index| write(self.record.game(), findings[index])))
    }
}
