//! Searches, as the shell runs them: in the page or in a worker, a step at a time.

use wasm_bindgen::prelude::*;

use super::rules_of;
use super::values::{field, text, to_js};
use crate::game::error::{Error, Result};
use crate::game::notation::too_long;
use crate::game::rng::Rng;
use crate::game::search::{self, Task};
use crate::play::attributes::{bad_setting, read_seed};
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::settings::{Setting, Settings};
use crate::play::snapshot;

/// The field of a question that says what to search for. A choice also has a `strategy`.
pub const TASKS: [(&str, Task); 3] =
    [("hint", Task::Hint), ("settle", Task::Settle), ("analyze", Task::Analyze)];

/// Reads the options `game`, `size`, `strategy` and `position`.
pub fn read_options(options: &JsValue) -> Result<(History, Settings)> {
    let get = |name| text(&field(options, name));
    let rules = rules_of(&get("game").unwrap_or_default())?;
    let mut settings = Settings::default();
    for setting in [Setting::Size, Setting::Strategy] {
        if let Some(value) = get(setting.name()) {
            let fault = too_long(&value).or_else(|| settings.set(rules, setting, &value).err());
            fault.map_or(Ok(()), |fault| Err(bad_setting(setting.name(), &value, &fault)))?;
        }
    }
    let position = get("position").unwrap_or_default();
    let moves = rules
        .read_moves(settings.size, &position)
        .map_err(|fault| bad_setting("position", &position, &fault))?;
    Ok((History::new(rules, settings.size, &moves), settings))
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
        let (record, settings) = read_options(question)?;
        if record.status().is_over() {
            return Err(Error::game_over());
        }
        let [name, seed] = ["task", "seed"].map(|name| text(&field(question, name)).unwrap_or_default());
        let task =
            TASKS.iter().find(|task| task.0 == name).map_or(Task::Choose(settings.strategy), |task| task.1);
        let seed = read_seed(&seed).map_err(|fault| bad_setting("seed", &seed, &fault))?;
        let search = record.game().search(task, Rng::new(seed, record.moves().len()));
        Ok(Self { record, task, search })
    }

    /// Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.search.step()
    }

    pub fn findings(&self) -> JsValue {
        let write = if self.task == Task::Hint { snapshot::hint } else { snapshot::finding };
        let findings = self.search.findings();
        to_js(&Json::list(findings.len(), &|index| write(self.record.game(), findings[index])))
    }
}
