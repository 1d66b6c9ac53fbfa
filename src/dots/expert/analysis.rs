//! Proves the outcome and the margin of every line, and estimates those that take a while.

use super::chance::chance;
use crate::book::Results;
use crate::game::rng::Rng;
use crate::game::search::Finding;
use crate::grid::{bit, each};
use crate::rules::Position;
use crate::solver::{Candidate, Findings, Prover, Root, Work};

/// What each candidate gets in the first round. Each later round allows four times the last.
const FIRST_SHARE: Work = 20_000;

#[derive(Clone, Copy)]
enum Aim {
    Outcome,
    Margin,
}

struct Analysis<'a> {
    root: Root,
    /// What the books prove.
    booked: Vec<Finding>,
    prover: &'a mut Prover,
    findings: &'a Findings,
}

/// Iterative deepening on work: goes round the candidates with a growing budget, so that one that is dear to prove
/// holds up none that is cheap.
pub async fn analyze(
    position: &Position,
    book: &Results,
    prover: &mut Prover,
    rng: &mut Rng,
    findings: &Findings,
) {
    book.findings().for_each(|finding| findings.update(finding));
    let root = Root::new(position, position.undrawn(), prover, rng).await;
    let mut analysis = Analysis { root, booked: book.findings().collect(), prover, findings };
    analysis.go_round(Aim::Outcome, FIRST_SHARE).await;
    analysis.estimate().await;
    for (aim, mut share) in [(Aim::Outcome, 4 * FIRST_SHARE), (Aim::Margin, FIRST_SHARE)] {
        while !analysis.go_round(aim, share).await {
            share = share.saturating_mul(4);
        }
    }
}

impl Analysis<'_> {
    /// Gives each candidate a share of work. Returns whether they have all met the aim.
    async fn go_round(&mut self, aim: Aim, share: Work) -> bool {
        let mut are_all_met = true;
        for candidate in &mut self.root.candidates {
            let is_met = |candidate: &Candidate| {
                let known = known(candidate, &self.booked);
                match aim {
                    Aim::Outcome => known.outcome.is_some(),
                    Aim::Margin => known.margin.is_some(),
                }
            };
            self.prover.meter.allow(share);
            while !is_met(candidate)
                && candidate.after.reaches(candidate.margin().next_target(), self.prover).await.is_ok()
            {
            }
            are_all_met &= is_met(candidate);
            let finding = known(candidate, &self.booked);
            if finding.outcome.is_some() {
                publish(candidate, finding, self.findings);
            }
        }
        are_all_met
    }

    async fn estimate(&mut self) {
        for candidate in &self.root.candidates {
            let finding = known(candidate, &self.booked);
            if finding.outcome.is_none() {
                let chance = chance(&candidate.after, self.prover).await;
                publish(candidate, finding.or_chance(chance), self.findings);
            }
        }
    }
}

/// What the search has proven of a candidate, or else what the books have of any of its lines.
fn known(candidate: &Candidate, booked: &[Finding]) -> Finding {
    let searched = candidate.margin().finding(candidate.line);
    let in_book = booked.iter().find(|finding| candidate.lines & bit(finding.at) != 0);
    if searched.outcome.is_some() { searched } else { in_book.copied().unwrap_or(searched) }
}

fn publish(candidate: &Candidate, finding: Finding, findings: &Findings) {
    each(candidate.lines).for_each(|at| findings.update(Finding { at, ..finding }));
}
