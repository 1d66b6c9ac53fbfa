//! What every move is worth, and the best line, in the positions that a board has shown.
//!
//! A position is searched again and again for longer, so that its values appear as they become known.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::hash::Fnv;
use super::history::History;
use crate::game::Move;
use crate::game::search::{Finding, Outcome};

/// The milliseconds of each search of one position.
const PASSES: [u32; 5] = [150, 850, 3_000, 12_000, 40_000];

/// With more legal moves than this, no proof is within reach, and only the first [`SHORT_PASSES`] are made.
const PROVABLE_MOVES: usize = 44;
const SHORT_PASSES: usize = 3;

const LONGEST_LINE: usize = 12;

/// How many positions are remembered. That is more than the longest match has.
const REMEMBERED: usize = 128;

/// What is known of one position.
#[derive(Clone, Serialize, Deserialize)]
struct Searched {
    key: u64,
    /// One for each legal move.
    findings: Vec<Finding>,
    passes: usize,
    line: Vec<Move>,
    is_line_complete: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Values {
    /// What the visitor has chosen with **All moves**, if anything.
    choice: Option<bool>,
    /// The latest comes last.
    positions: Vec<Searched>,
}

fn key_of(position: &History) -> u64 {
    let setup = position.write_setup().unwrap_or_default();
    let mut hash = Fnv::default();
    hash.write(format!("{},{setup},{}", position.size().name(), position.write()).as_bytes());
    hash.finish()
}

/// The moves that no other move is proven to beat, if no unproven move can have a better outcome.
///
/// ```
/// use pencil_games::game::{Move, search::Finding};
/// use pencil_games::play::values::best_moves;
///
/// let (win, draw, open) = (Finding::exact(Move(0), 2), Finding::exact(Move(1), 0), Finding::unproven(Move(2)));
/// assert_eq!(best_moves(&[win, draw, open]), [Move(0)]);
/// assert_eq!(best_moves(&[draw, open]), []);
/// ```
pub fn best_moves(findings: &[Finding]) -> Vec<Move> {
    let outcome = findings.iter().filter_map(|finding| finding.outcome).max();
    if outcome != Some(Outcome::Win) && findings.iter().any(|finding| finding.outcome.is_none()) {
        return Vec::new();
    }
    let rivals = || findings.iter().filter(|finding| finding.outcome == outcome);
    let margin = rivals().filter_map(|finding| finding.margin).max();
    rivals().filter(|finding| finding.margin.is_none_or(|own| Some(own) == margin)).map(|it| it.at).collect()
}

/// A longer search can end before it comes back to what a shorter one found.
fn merge(known: Finding, found: Finding) -> Finding {
    let (outcome, margin) = (known.outcome.or(found.outcome), known.margin.or(found.margin));
    Finding { outcome, margin, chance: None, ..known }.or_chance(found.chance.or(known.chance))
}

impl Searched {
    fn new(position: &History) -> Self {
        let findings = position.game().legal_moves().into_iter().map(Finding::unproven).collect();
        Self { key: key_of(position), findings, passes: 0, line: Vec::new(), is_line_complete: false }
    }
}

impl Values {
    pub fn choice(&self) -> Option<bool> {
        self.choice
    }

    pub fn choose(&mut self, choice: Option<bool>) {
        self.choice = choice;
    }

    fn find(&self, position: &History) -> Option<&Searched> {
        let key = key_of(position);
        self.positions.iter().find(|searched| searched.key == key)
    }

    fn update(&mut self, position: &History, change: impl FnOnce(&mut Searched)) {
        let mut searched = self.find(position).cloned().unwrap_or_else(|| Searched::new(position));
        change(&mut searched);
        self.positions.retain(|other| other.key != searched.key);
        if self.positions.len() == REMEMBERED {
            self.positions.remove(0);
        }
        self.positions.push(searched);
    }

    /// What is known so far of each legal move, in reading order.
    pub fn of(&self, position: &History) -> Vec<Finding> {
        self.find(position).map_or_else(|| Searched::new(position).findings, |it| it.findings.clone())
    }

    /// The milliseconds for the next search of every move, unless all is known or enough has been tried.
    pub fn next_pass(&self, position: &History) -> Option<u32> {
        let Some(Searched { findings, passes, .. }) = self.find(position) else { return Some(PASSES[0]) };
        let is_known = |finding: &Finding| {
            finding.outcome.is_some() && (finding.margin.is_some() || !position.rules().keeps_score)
        };
        let allowed = if findings.len() > PROVABLE_MOVES { &PASSES[..SHORT_PASSES] } else { &PASSES };
        allowed.get(*passes).copied().filter(|_| !findings.iter().all(is_known))
    }

    /// Takes in what that search found out.
    pub fn take_pass(&mut self, position: &History, found: &[Finding]) {
        self.update(position, |searched| {
            searched.passes += 1;
            for known in &mut searched.findings {
                if let Some(&found) = found.iter().find(|found| found.at == known.at) {
                    *known = merge(*known, found);
                }
            }
            // New margins can show that the line began with a second-best move.
            if searched.line.first().is_none_or(|first| !best_moves(&searched.findings).contains(first)) {
                searched.line.clear();
                searched.is_line_complete = false;
            }
        });
    }

    /// Best play by both sides, as far as it is proven.
    pub fn line(&self, position: &History) -> &[Move] {
        self.find(position).map_or(&[], |searched| &searched.line)
    }

    /// The best line, if the best move after it is worth a search.
    pub fn line_to_extend(&self, position: &History) -> Option<&[Move]> {
        let searched = self.find(position)?;
        (!searched.is_line_complete && !best_moves(&searched.findings).is_empty()).then_some(&searched.line)
    }

    /// Takes in the move that was found at the end of the best line.
    pub fn extend_line(&mut self, position: &History, best: Finding) {
        self.update(position, |searched| {
            if best.outcome.is_some() {
                let equals = best_moves(&searched.findings);
                // The values have had longer, and may know a better first move.
                let is_beaten = searched.line.is_empty() && !equals.contains(&best.at);
                searched.line.push(equals.first().copied().filter(|_| is_beaten).unwrap_or(best.at));
            }
            searched.is_line_complete = best.outcome.is_none()
                || searched.line.len() == LONGEST_LINE
                || position.continued(&searched.line).status().is_over();
        });
    }
}
