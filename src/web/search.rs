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
use crate::game::text::Text;
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::ladder::FIRST_LEVEL;
use crate::play::settings::{Settings, bad_setting, choose, read_level, read_seed, strategy_names};
use crate::protocol::request::TaskName;
use crate::protocol::snapshot;
use crate::save::match_format::write_finding;

/// The text of an option, unless it is absent or blank.
#[inline(never)]
fn given(options: &JsValue, name: &str) -> Result<Option<Text>> {
    let Some(value) = text(&field(options, name)) else { return Ok(None) };
    match too_long(&value) {
        Some(fault) => Err(bad_setting(name, &value, fault)),
        None => Ok(Some(value).filter(|value| !squeeze(value).is_empty())),
    }
}

/// Reads an option, or gives `default` if it is absent or blank.
fn option<T>(options: &JsValue, name: &str, default: T, read: impl Fn(&str) -> Parsed<T>) -> Result<T> {
    let Some(value) = given(options, name)? else { return Ok(default) };
    read(&value).map_err(|fault| bad_setting(name, &value, fault))
}

/// Where an option is among `names`.
#[inline(never)]
fn pick(options: &JsValue, name: &str, default: usize, names: &[&str]) -> Result<usize> {
    option(options, name, default, |text| choose(names, text))
}

type Parsed<T> = std::result::Result<T, Fault>;

/// Reads the options `game`, `size` and `position`.
pub fn read_match(options: &JsValue) -> Result<History> {
    let rules = rules_of(&text(&field(options, "game")).unwrap_or_default())?;
    let size = option(options, "size", Settings::default().size, |text| rules.read_size(text))?;
    let moves = option(options, "position", Default::default(), |text| rules.read_moves(size, text))?;
    Ok(History::new(rules, size, &moves))
}

fn read_task(rules: &Rules, request: &JsValue) -> Result<Task> {
    Ok(match TaskName::ALL[pick(request, "task", 0, TaskName::NAMES)?] {
        TaskName::Hint => Task::Hint,
        TaskName::Settle => Task::Settle,
        TaskName::Analyze => Task::Analyze,
        TaskName::Defend => Task::Defend,
        TaskName::Puzzle => Task::Puzzle(
            Difficulty::ALL[pick(request, "difficulty", Difficulty::Medium as usize, Difficulty::NAMES)?],
        ),
        TaskName::Choose => {
            let strategy =
                pick(request, "strategy", Settings::default().strategy.into(), &strategy_names(rules))?;
            let level = option(request, "level", None, |text| read_level(rules, text))?;
            if strategy < rules.strategies.len() || rules.levels == 0 {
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
    is_hint: bool,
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
        let seed = option(request, "seed", 0, |text| read_seed(text).map_err(|fault| fault + also))?;
        let search = history.game().search(task, Rng::new(seed, history.moves().len()));
        Ok(Self { history, is_hint: matches!(task, Task::Hint), search })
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
            return to_js(&vec![json].into());
        }
        let write = if self.is_hint { snapshot::hint } else { write_finding };
        let findings = self.search.findings();
        to_js(&Json::list(findings.len(), &|index| write(self.history.game(), findings[index])))
    }
}
