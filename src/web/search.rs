//! Searches, as the shell runs them: in the page or in a worker, a step at a time.

use wasm_bindgen::prelude::*;

use super::runtime::rules_of;
use super::values::{Thrown, field, text, to_js};
use crate::game::Rules;
use crate::game::error::{Fault, Result, game_over};
use crate::game::goal::Difficulty;
use crate::game::notation::{squeeze, too_long, write_moves};
use crate::game::rng::Rng;
use crate::game::search::{Search, Task};
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::ladder::FIRST_LEVEL;
use crate::play::settings::{Settings, bad_setting, choose, read_level, read_seed, strategy_names};
use crate::protocol::request::TaskName;
use crate::protocol::snapshot;
use crate::save::format::write_finding;

/// Reads an option, or gives `default` if it is absent or blank.
fn option<T>(options: &JsValue, name: &str, default: T, read: &dyn Fn(&str) -> Parsed<T>) -> Result<T> {
    match text(&field(options, name)) {
        Some(value) if too_long(&value).is_some() || !squeeze(&value).is_empty() => too_long(&value)
            .map_or_else(|| read(&value), Err)
            .map_err(|fault| bad_setting(name, &value, fault)),
        _ => Ok(default),
    }
}

type Parsed<T> = std::result::Result<T, Fault>;

/// Reads the options `game`, `size` and `position`.
pub fn read_match(options: &JsValue) -> Result<History> {
    let rules = rules_of(&text(&field(options, "game")).unwrap_or_default())?;
    let size = option(options, "size", Settings::default().size, &|text| rules.read_size(text))?;
    let moves = option(options, "position", Default::default(), &|text| rules.read_moves(size, text))?;
    Ok(History::new(rules, size, &moves))
}

fn read_task(rules: &Rules, request: &JsValue) -> Result<Task> {
    let pick = |name, default, names: &[&str]| option(request, name, default, &|text| choose(names, text));
    Ok(match TaskName::ALL[pick("task", 0, TaskName::NAMES)?] {
        TaskName::Hint => Task::Hint,
        TaskName::Settle => Task::Settle,
        TaskName::Analyze => Task::Analyze,
        TaskName::Defend => Task::Defend,
        TaskName::Puzzle => {
            Task::Puzzle(Difficulty::ALL[pick("difficulty", Difficulty::Medium as usize, Difficulty::NAMES)?])
        }
        TaskName::Choose => {
            let strategy = pick("strategy", Settings::default().strategy.into(), &strategy_names(rules))?;
            let level = option(request, "level", None, &|text| read_level(rules, text))?;
            if strategy < rules.strategies.len() {
                Task::Choose(strategy as u8)
            } else {
                Task::Ladder(level.unwrap_or(FIRST_LEVEL))
            }
        }
    })
}

#[wasm_bindgen(js_name = Search)]
pub struct RunningSearch {
    history: History,
    task: Task,
    search: Box<dyn Search>,
}

#[wasm_bindgen(js_class = Search)]
impl RunningSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &JsValue) -> std::result::Result<Self, Thrown> {
        let mut history = read_match(request)?;
        let task = read_task(history.rules(), request)?;
        let is_puzzle = matches!(task, Task::Puzzle(_));
        if is_puzzle {
            history = history.at(0);
        } else if history.status().is_over() {
            return Err(game_over().into());
        }
        // The shell has already turned "daily" into a date.
        let also = if is_puzzle { ", or daily" } else { "" };
        let seed = option(request, "seed", 0, &|text| read_seed(text).map_err(|fault| fault + also))?;
        let search = history.game().search(task, Rng::new(seed, history.moves().len()));
        Ok(Self { history, task, search })
    }

    /// Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.search.step()
    }

    /// A list of findings, or of the one puzzle.
    pub fn findings(&self) -> JsValue {
        if let Some(puzzle) = self.search.puzzle() {
            let game = self.history.game();
            let json = Json::object()
                .with("position", write_moves(game, &puzzle.position))
                .with("goal", puzzle.goal.name())
                .with("solutions", snapshot::moves(game, &puzzle.solutions))
                .with("idea", puzzle.idea);
            return to_js(&Json::list(1, &|_| json.clone()));
        }
        let write = if self.task == Task::Hint { snapshot::hint } else { write_finding };
        let findings = self.search.findings();
        to_js(&Json::list(findings.len(), &|index| write(self.history.game(), findings[index])))
    }
}
