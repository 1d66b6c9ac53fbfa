//! The computer's move in an exercise: a best one, that leaves the learner the least chance of a right reply.

use super::rules::{Position, list};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome, Search, Task};
use crate::game::{Game, Move};

/// The steps for comparing moves, once a best one is known. Only an open 5×5 board needs more.
const BUDGET: u32 = 600;

/// The ease of a reply that any player finds, such as a block.
const CERTAIN: usize = 100;

pub struct Defence {
    position: Position,
    rng: Rng,
    /// First for a best move, and then of every reply to each move in turn.
    search: Box<dyn Search>,
    /// The move whose replies are being searched.
    tried: Option<Move>,
    untried: Vec<Move>,
    best: Finding,
    least_ease: usize,
    steps_left: u32,
}

impl Defence {
    pub fn new(position: &Position, mut rng: Rng) -> Self {
        let search = position.search(Task::Settle, rng.clone());
        let (best, mut untried) = (search.findings()[0], list(position.free()));
        rng.shuffle(&mut untried);
        Self {
            position: *position,
            rng,
            search,
            tried: None,
            untried,
            best,
            least_ease: usize::MAX,
            steps_left: BUDGET,
        }
    }

    /// Takes `square` as the best so far if it keeps the result, and is harder to answer.
    fn weigh(&mut self, square: Move, replies: &[Finding]) {
        let due = self.best.outcome.map(Outcome::reversed);
        let (after, mut right) = (self.position.after(square), 0);
        for reply in replies {
            if reply.outcome > due {
                return;
            }
            right += usize::from(reply.outcome == due);
        }
        let learner = after.mover();
        let ease = match after.threats(learner).count_ones() as usize {
            0 if after.threats(learner.other()) == 0 => CERTAIN * right / replies.len(),
            // A row left open is worse than a forced block, and two are worse than one.
            rows => CERTAIN + rows,
        };
        if ease < self.least_ease {
            (self.least_ease, self.best.at) = (ease, square);
        }
    }
}

impl Search for Defence {
    fn step(&mut self) -> bool {
        if self.steps_left == 0 {
            return true;
        }
        self.steps_left -= u32::from(self.tried.is_some());
        if self.search.step() {
            let findings = self.search.findings();
            match self.tried {
                Some(square) => self.weigh(square, &findings),
                None => self.best = findings[0],
            }
            let has_choice = self.best.outcome != Some(Outcome::Win) && self.position.free().count_ones() > 1;
            self.tried = self.untried.pop();
            match self.tried {
                Some(square) if has_choice => {
                    self.search = self.position.after(square).search(Task::Analyze, self.rng.clone());
                }
                _ => self.steps_left = 0,
            }
        }
        self.steps_left == 0
    }

    fn findings(&self) -> Vec<Finding> {
        vec![self.best]
    }
}
