//! One move of a level: by its rules of thumb, or by the solver once the end is within its sight.

use super::levels::{LEVELS, Skills};
use super::rules_of_thumb;
use crate::expert::{self, MoveSearch, fresh_prover};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search, Task};
use crate::rules::Position;
use crate::solver::{Capturable, Findings, Graph, Stepped};

/// Starts the search for the move of a level from 1 to 10. A lower number plays as 1, and a higher one as 10.
pub fn search(position: &Position, level: u8, rng: Rng) -> Box<dyn Search> {
    match LEVELS.get(usize::from(level.saturating_sub(1))) {
        Some(&skills) if position.undrawn() != 0 => search_with(position, skills, rng),
        _ => Box::new(expert::search(position, Task::Choose(3), rng)),
    }
}

fn search_with(position: &Position, skills: Skills, mut rng: Rng) -> Box<dyn Search> {
    let position = *position;
    let by_rule = Finding::unproven(rules_of_thumb::choose(&position, skills, &mut rng));
    let turns = Graph::new(position.grid(), Capturable::of(&position).rest).turns();
    if skills.foresight.1 == 0 || turns > skills.turns_seen(position.grid(), &mut rng) {
        return Box::new(by_rule);
    }
    let findings = Findings::new(vec![by_rule]);
    let shared = findings.clone();
    let look_ahead = async move {
        MoveSearch::new(position, fresh_prover(), rng, shared).await.decide(skills.budget, false).await;
    };
    Box::new(Stepped::new(findings, Box::pin(look_ahead)))
}
