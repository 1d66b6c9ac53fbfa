//! Explains a mistake as a player would: by what the line does at once, or else by how best play goes on from it.

mod best_play;
mod comparison;
mod ending;

use self::comparison::compare;
use self::ending::Ending;
use crate::expert::KeptProver;
use crate::game::Move;
use crate::game::explanation::Explanation;
use crate::mistake;
use crate::rules::Position;
use crate::solver::{Findings, Stepped};

/// `played` must be proven worse than `better`, by its outcome or its margin.
pub fn explain(position: &Position, played: Move, better: Move) -> Stepped {
    let findings = Findings::new(Vec::new());
    Stepped::new(findings.clone(), Box::pin(think(*position, played, better, findings)))
}

async fn think(position: Position, played: Move, better: Move, findings: Findings) {
    let at_once = mistake::why(&position, played, better);
    if let Some(code) = at_once {
        findings.set_explanation(Explanation::plain(code));
        // That a sacrifice was better says what to play but not why, so the endings may still say more.
        if code != "missed-sacrifice" {
            return;
        }
    }
    let mut prover = KeptProver::take();
    let worse = Ending::after(&position, played, &mut prover).await;
    let good = Ending::after(&position, better, &mut prover).await;
    if let Some((code, numbers)) = compare(&worse, &good) {
        findings.set_explanation(Explanation {
            code: code.into(),
            numbers,
            lines: [worse.moves, good.moves],
        });
    }
}
