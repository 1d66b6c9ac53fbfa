//! The computer's move in an exercise: a best one, that leaves the learner the least chance of a right reply.

use super::lines::{greedy_lines, lines_reaching};
use crate::expert::{self, BUDGET, fresh_prover};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome, Search, Task};
use crate::grid::{Lines, each};
use crate::rules::Position;
use crate::solver::{Capturable, Findings, Prover, Spent, Stepped};

/// The chance of a reply that cannot be missed.
const CERTAIN: u32 = 4000;

pub fn defend(position: &Position, rng: Rng) -> Stepped {
    let expert = expert::search(position, Task::Choose(3), rng);
    let findings = Findings::new(expert.findings());
    Stepped::new(findings.clone(), Box::pin(think(*position, expert, findings)))
}

/// Starts from Expert's move. That stands where it wins or is unproven, and where the choice is to take or decline, in
/// which it goes for the best margin.
async fn think(position: Position, mut expert: Stepped, findings: Findings) {
    let mut prover = fresh_prover();
    while !expert.step() {
        // Each of Expert's steps is a whole step of this search.
        prover.meter.charge(BUDGET);
        prover.meter.pause().await;
    }
    let Some(&best) = expert.findings().first() else { return };
    findings.set(best);
    if position.capture().is_none() && matches!(best.outcome, Some(Outcome::Loss | Outcome::Draw)) {
        prover.meter.allow(BUDGET / 2);
        let _ = harden(&position, best, &mut prover, &findings).await;
    }
}

/// Reports the line that is hardest to answer, of those that keep the outcome of `best`.
async fn harden(
    position: &Position,
    best: Finding,
    prover: &mut Prover,
    findings: &Findings,
) -> Result<(), Spent> {
    let is_lost = best.outcome == Some(Outcome::Loss);
    let keeping = if is_lost {
        position.undrawn()
    } else {
        lines_reaching(position, position.undrawn(), 0, prover).await?
    };
    let mut least = u32::MAX;
    // Expert's line comes first, so that it stands unless another is shown to be harder.
    for at in [best.at].into_iter().chain(each(keeping)) {
        let mut after = position.after(at);
        let offer = Capturable::of(&after).offer;
        // Captures that cost no option test nobody, so the reply that counts is the one after them.
        let mut replies = Capturable::of(&after).sensible_lines(&after);
        while let (1, Some(line)) = (replies.count_ones(), each(replies).next()) {
            after = after.after(line);
            replies = Capturable::of(&after).sensible_lines(&after);
        }
        let chance = if replies == 0 {
            CERTAIN
        } else {
            let right = lines_reaching(&after, replies, is_lost.into(), prover).await?;
            // The learner is greedy three times in four, and otherwise tries any line.
            (3 * share(right, replies & greedy_lines(&after)) + share(right, replies)) / 4
        };
        // A long chain that is opened early sets only the test that it would set later, and gives up all before it.
        let ease = u32::from(offer.price > 0 && offer.boxes > 2) * 2 * CERTAIN + chance;
        if ease < least {
            least = ease;
            findings.set(Finding { at, margin: None, ..best });
        }
        prover.meter.check()?;
    }
    Ok(())
}

/// The chance that one of `lines`, which must not be empty, is `right`.
fn share(right: Lines, lines: Lines) -> u32 {
    CERTAIN * (right & lines).count_ones() / lines.count_ones()
}
