//! The puzzles of a board that has few, gathered in full so that each can have its turn.

use std::cell::RefCell;
use std::collections::HashSet;

use super::ideas::Ideas;
use super::shape::Shape;
use crate::Size;
use crate::goal::{Difficulty, Puzzle};

/// Everything that a deck depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DeckName {
    pub game: &'static str,
    pub size: Size,
    pub difficulty: Difficulty,
    pub ideas: Ideas,
}

thread_local! {
    /// The last deck to be finished, so that a series gathers it only once.
    static LAST: RefCell<Option<(DeckName, Vec<Puzzle>)>> = const { RefCell::new(None) };
}

pub struct Deck {
    name: DeckName,
    tried: HashSet<(u64, i32)>,
    /// In the order of their shapes, which is as good as a shuffle.
    puzzles: Vec<(Shape, Puzzle)>,
}

impl Deck {
    pub fn new(name: DeckName) -> Self {
        Self { name, tried: HashSet::new(), puzzles: Vec::new() }
    }

    /// The puzzle with this number, going round the deck, if that deck was the last to be finished.
    pub fn draw(name: DeckName, number: u32) -> Option<Puzzle> {
        LAST.with_borrow(|last| {
            let (_, puzzles) = last.as_ref().filter(|(last_name, _)| *last_name == name)?;
            Some(puzzles[number as usize % puzzles.len()].clone())
        })
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// Notes that a position is being tried. Returns whether that is the first time.
    pub fn try_once(&mut self, shape: Shape, variant: i32) -> bool {
        self.tried.insert((shape.0, variant))
    }

    /// Adds a puzzle, unless one looks the same.
    pub fn add(&mut self, shape: Shape, puzzle: Puzzle) {
        if let Err(place) = self.puzzles.binary_search_by_key(&shape, |&(shape, _)| shape) {
            self.puzzles.insert(place, (shape, puzzle));
        }
    }

    /// Ends the gathering, and draws the puzzle with this number. The deck must not be empty.
    pub fn finish(&mut self, number: u32) -> Option<Puzzle> {
        LAST.set(Some((self.name, self.puzzles.drain(..).map(|(_, puzzle)| puzzle).collect())));
        Self::draw(self.name, number)
    }
}
