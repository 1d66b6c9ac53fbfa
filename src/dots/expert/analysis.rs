//! Proves the outcome and the margin of every line.

use crate::game::rng::Rng;
use crate::game::search::Finding;
use crate::grid::each;
use crate::rules::Position;
use crate::solver::{Bounds, Candidate, Findings, Prover, Root, Work};

/// What each candidate gets in the first round. Each later round allows four times the last.
const FIRST_SHARE: Work = 20_000;

/// Iterative deepening on work: goes round the candidates with a growing budget, so that one that is dear to prove
/// holds up none that is cheap.
pub async fn analyze(position: &Position, prover: &mut Prover, rng: &mut Rng, findings: &Findings) {
    let mut root = Root::new(position, position.undrawn(), prover, rng).await;
    let goals: [fn(Bounds) -> bool; 2] =
        [|known| known.outcome().is_some(), |known| known.margin().is_some()];
    for is_met in goals {
        let mut share = FIRST_SHARE;
        loop {
            for candidate in &mut root.candidates {
                prover.meter.allow(share);
                while !is_met(candidate.margin()) {
                    if candidate.after.reaches(candidate.margin().next_target(), prover).await.is_err() {
                        break;
                    }
                }
                publish(candidate, findings);
            }
            if root.candidates.iter().all(|candidate| is_met(candidate.margin())) {
                break;
            }
            share = share.saturating_mul(4);
        }
    }
}

fn publish(candidate: &Candidate, findings: &Findings) {
    let known = candidate.margin();
    // The book may already have given an outcome that the search has yet to reach.
    for at in each(candidate.lines).filter(|_| known.outcome().is_some()) {
        findings.update(Finding {
            at,
            outcome: known.outcome(),
            margin: known.margin().map(|margin| margin as i8),
        });
    }
}
