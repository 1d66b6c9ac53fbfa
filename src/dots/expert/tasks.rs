//! Starts the search that a task calls for: a move or a hint, which always repeats, or a study of the position.

use super::move_search::MoveSearch;
use super::provers::fresh_prover;
use super::study::study;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Task};
use crate::grid::each;
use crate::rules::Position;
use crate::solver::{Findings, Stepped, Work};
use crate::{book, strategies};

/// The work for one move, where no promise calls for more.
pub const BUDGET: Work = 21_000_000;

/// Starts Expert's move, a hint, or any search that proves or estimates.
pub fn search(position: &Position, task: Task, mut rng: Rng) -> Stepped {
    if position.undrawn() == 0 {
        return Stepped::new(Findings::new(Vec::new()), Box::pin(async {}));
    }
    let findings = Findings::new(match task {
        Task::Analyze => each(position.undrawn()).map(Finding::unproven).collect(),
        Task::Estimate(line) => vec![Finding::unproven(line)],
        _ => vec![Finding::unproven(strategies::calm(position, &mut rng))],
    });
    match task {
        Task::Choose(_) | Task::Hint => {
            Stepped::new(findings.clone(), Box::pin(choose(*position, task, rng, findings)))
        }
        _ => Stepped::new(findings.clone(), Box::pin(study(*position, task, rng, findings))),
    }
}

async fn choose(position: Position, task: Task, mut rng: Rng, findings: Findings) {
    let mut prover = fresh_prover();
    // The book comes before even a free box, since any other move may lead out of it.
    if let Some(replies) = book::look_up(&position, &mut prover.meter).await {
        return findings.set(replies.pick(&position, &mut rng));
    }
    let mut search = MoveSearch::new(position, prover, rng, findings).await;
    if task == Task::Hint { search.hint(BUDGET).await } else { search.choose(BUDGET).await }
}
