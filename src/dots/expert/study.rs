//! The searches of a review and an analysis. They start from the books and from the table of the search before.

use super::analysis::analyze;
use super::chance::{chance, expects_win};
use super::improve::{best_above, rivals};
use super::provers::KeptProver;
use crate::book::Results;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Task};
use crate::rules::Position;
use crate::solver::{AfterMove, Capturable, Findings, Prover, Root, Spent};

/// The position must be unfinished.
pub async fn study(position: Position, task: Task, mut rng: Rng, findings: Findings) {
    let mut prover = KeptProver::take();
    let book = Results::of(&position, &mut prover.meter).await;
    if task == Task::Analyze {
        return analyze(&position, &book, &mut prover, &mut rng, &findings).await;
    }
    if let Task::Estimate(line) = task {
        return findings.set(estimate(&position, line, &book, &mut prover).await);
    }
    // A margin so early in a match is far beyond any search, so the book's word is the last.
    if let Some(replies) = book.replies() {
        return findings.set(replies.pick(&position, &mut rng));
    }
    if let Task::Improve { played, known, share } = task {
        let rivals = rivals(&position, played, share, &mut prover).await;
        let better = best_above(rivals, known, &book, &mut prover).await;
        return findings.set(better.unwrap_or(Finding::of_outcome(findings.get()[0].at, known)));
    }
    let lines = Capturable::of(&position).sensible_lines(&position);
    let mut root = Root::new(&position, lines, &mut prover, &mut rng).await;
    if settle(&position, &mut root, &mut prover, &findings).await.is_ok() && task == Task::Measure {
        root.widen(&mut prover, &findings).await;
    }
}

/// Proves the outcome. Where a draw is possible, a win and a loss each take one proof if that is the one tried first.
pub async fn settle(
    position: &Position,
    root: &mut Root,
    prover: &mut Prover,
    findings: &Findings,
) -> Result<(), Spent> {
    findings.set(root.finding());
    if position.grid().box_count().is_multiple_of(2) && expects_win(position) {
        root.test(1, prover, findings).await?;
    }
    root.settle(prover, findings).await
}

/// What is already proven of a line, or else its chance.
async fn estimate(position: &Position, line: Move, book: &Results, prover: &mut Prover) -> Finding {
    if let Some(finding) = book.findings().find(|finding| finding.at == line) {
        return finding;
    }
    let mut after = AfterMove::new(position, line, prover);
    let chance = chance(&after, prover).await;
    // The estimate proves what is cheap to prove.
    after.refresh(prover);
    after.margin().finding(line).or_chance(chance)
}
