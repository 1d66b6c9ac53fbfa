//! Starts the search that a task calls for: in the book, for one move, or of every line.

use super::analysis;
use super::move_search::MoveSearch;
use crate::book::Replies;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Task};
use crate::grid::each;
use crate::rules::Position;
use crate::solver::{Findings, Prover, Stepped, TranspositionTable, Work};
use crate::{book, strategies};

/// The most memory for the table.
pub const TABLE_MEGABYTES: usize = 32;

/// The work for one move, where no promise calls for more.
pub const BUDGET: Work = 21_000_000;

/// Starts any search but those of the weaker strategies.
pub fn search(position: &Position, task: Task, mut rng: Rng) -> Stepped {
    let findings = Findings::new(match task {
        Task::Analyze => each(position.undrawn()).map(Finding::unproven).collect(),
        _ if position.undrawn() == 0 => Vec::new(),
        _ => vec![Finding::unproven(strategies::calm(position, &mut rng))],
    });
    Stepped::new(findings.clone(), Box::pin(think(*position, task, rng, findings)))
}

async fn think(position: Position, task: Task, mut rng: Rng, findings: Findings) {
    if position.undrawn() == 0 {
        return;
    }
    let mut prover = Prover::new(TranspositionTable::up_to(TABLE_MEGABYTES));
    let replies = book::look_up(&position, &mut prover.meter).await;
    if task == Task::Analyze {
        replies.iter().flat_map(Replies::findings).for_each(|finding| findings.update(finding));
        return analysis::analyze(&position, &mut prover, &mut rng, &findings).await;
    }
    // The book comes before even a free box, since any other move may lead out of it.
    if let Some(replies) = replies {
        return findings.set(replies.pick(&position, &mut rng));
    }
    let mut search = MoveSearch::new(position, prover, rng, findings).await;
    match task {
        Task::Choose(_) => search.choose(BUDGET).await,
        Task::Hint => search.hint(BUDGET).await,
        _ => drop(search.settle(Work::MAX).await),
    }
}
