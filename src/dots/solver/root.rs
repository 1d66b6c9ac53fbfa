//! The lines of one position, and what is proven about them.

use super::{Bounds, Prospect, Prover, Spent};
use crate::dots::Position;
use crate::dots::grid::{Lines, bit, each};
use crate::game::Move;
use crate::rng::Rng;
use crate::search::Finding;

/// Lines that all lead to the same thing.
pub struct Candidate {
    pub lines: Lines,
    /// The one of them to play.
    pub line: Move,
    pub prospect: Prospect,
}

impl Candidate {
    pub fn margin(&self) -> Bounds {
        self.prospect.margin()
    }
}

pub struct Root {
    /// Those that give away least come first. There is at least one.
    pub candidates: Vec<Candidate>,
}

impl Root {
    /// Groups some undrawn lines, at least one, into candidates. Chance orders those that look equally good.
    pub async fn new(position: &Position, lines: Lines, prover: &mut Prover, rng: &mut Rng) -> Self {
        let mut lines: Vec<Move> = each(lines).collect();
        rng.shuffle(&mut lines);
        let mut candidates: Vec<Candidate> = Vec::new();
        for line in lines {
            prover.meter.pause().await;
            let prospect = Prospect::new(position, line, prover);
            if let Some(like) = candidates.iter_mut().find(|other| other.prospect.is_like(&prospect)) {
                like.lines |= bit(line);
            } else {
                let place =
                    candidates.iter().filter(|other| other.prospect.gift() <= prospect.gift()).count();
                candidates.insert(place, Candidate { lines: bit(line), line, prospect });
            }
        }
        Self { candidates }
    }

    /// What is proven of the margin with the best of the candidates.
    pub fn margin(&self) -> Bounds {
        self.candidates.iter().map(Candidate::margin).fold(self.candidates[0].margin(), Bounds::or_better)
    }

    /// The candidate with the best proven margin; of equals, the one that might yet prove best.
    pub fn best(&self) -> &Candidate {
        let rank = |candidate: &Candidate| (candidate.margin().lower.max(-1), candidate.margin().upper);
        let better = |best, other| if rank(other) > rank(best) { other } else { best };
        self.candidates.iter().fold(&self.candidates[0], better)
    }

    /// The best candidate, with the outcome and the margin if they are proven both for it and for the position.
    pub fn finding(&self) -> Finding {
        let margin = self.margin();
        let best = self.candidates.iter().find(|candidate| Some(candidate.margin().lower) == margin.margin());
        Finding {
            at: best.unwrap_or(self.best()).line,
            outcome: margin.outcome(),
            margin: margin.margin().map(|margin| margin as i8),
        }
    }

    /// Proves one more thing about the margin: first the outcome, then how wide it is.
    pub async fn narrow(&mut self, prover: &mut Prover) -> Result<(), Spent> {
        for candidate in &mut self.candidates {
            candidate.prospect.refresh(prover);
        }
        let margin = self.margin();
        if margin.margin().is_none() {
            for candidate in &mut self.candidates {
                if candidate.prospect.reaches(margin.next_target(), prover).await? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Proves the outcome.
    pub async fn settle(&mut self, prover: &mut Prover) -> Result<(), Spent> {
        while self.margin().outcome().is_none() {
            self.narrow(prover).await?;
        }
        Ok(())
    }

    /// Proves the margin.
    pub async fn solve(&mut self, prover: &mut Prover) -> Result<(), Spent> {
        while self.margin().margin().is_none() {
            self.narrow(prover).await?;
        }
        Ok(())
    }
}
