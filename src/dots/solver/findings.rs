//! Where thinking leaves what it has found so far, for whoever stops it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::explanation::Explanation;
use crate::game::goal::Puzzle;
use crate::game::search::Finding;

struct Found {
    moves: Vec<Finding>,
    puzzle: Option<Puzzle>,
    explanation: Option<Explanation>,
}

#[derive(Clone)]
pub struct Findings(Rc<RefCell<Found>>);

impl Findings {
    pub fn new(moves: Vec<Finding>) -> Self {
        Self(Rc::new(RefCell::new(Found { moves, puzzle: None, explanation: None })))
    }

    pub fn get(&self) -> Vec<Finding> {
        self.0.borrow().moves.clone()
    }

    /// Replaces the finding of a search that has only one.
    pub fn set(&self, finding: Finding) {
        self.0.borrow_mut().moves.fill(finding);
    }

    /// Replaces the finding about the same move.
    pub fn update(&self, finding: Finding) {
        for old in self.0.borrow_mut().moves.iter_mut().filter(|old| old.at == finding.at) {
            *old = finding;
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.0.borrow().puzzle.clone()
    }

    pub fn set_puzzle(&self, puzzle: Option<Puzzle>) {
        self.0.borrow_mut().puzzle = puzzle;
    }

    pub fn explanation(&self) -> Option<Explanation> {
        self.0.borrow().explanation.clone()
    }

    pub fn set_explanation(&self, explanation: Explanation) {
        self.0.borrow_mut().explanation = Some(explanation);
    }
}
