//! The reasons that have been looked for in a match.

use serde::{Deserialize, Serialize};

use super::proofs::Proofs;
use super::questions::Question;
use crate::game::Move;
use crate::game::explanation::Explanation;
use crate::game::search::Task;

const EXPLAINING_TIME: u32 = 8_000;

#[derive(Clone, Serialize, Deserialize)]
struct Sought {
    index: usize,
    /// A reason compares two moves, so it holds for no other improvement.
    better: Move,
    explanation: Option<Explanation>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reasons(Vec<Sought>);

impl Reasons {
    fn find(&self, index: usize, better: Move) -> Option<&Sought> {
        self.0.iter().find(|sought| (sought.index, sought.better) == (index, better))
    }

    pub fn of(&self, proofs: &Proofs, index: usize) -> Option<&Explanation> {
        self.find(index, proofs.assess(index).improvement()?)?.explanation.as_ref()
    }

    /// The search for the reason of the move at this index, unless it has been made or the move was as good as any.
    pub fn question(&self, proofs: &Proofs, index: usize) -> Option<Question> {
        let better =
            proofs.assess(index).improvement().filter(|&better| self.find(index, better).is_none())?;
        let task = Task::Explain { played: proofs.history().moves()[index], better };
        Some(Question { task, ply: index, time: EXPLAINING_TIME })
    }

    pub fn take(&mut self, index: usize, better: Move, explanation: Option<Explanation>) {
        self.0.push(Sought { index, better, explanation });
    }
}
