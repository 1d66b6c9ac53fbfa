//! Visits every position of one seat's book, breadth first. Writing the book and reading it are this same walk.
//!
//! A reply that leads to a position already in the book is always preferred. That keeps the book small, and such a
//! reply need not be stored at all.

use super::known::Known;
use super::replies::Replies;
use super::scope::{HORIZON, SIZE};
use super::shape::{Shape, Shapes, Views};
use crate::game::search::Outcome;
use crate::game::{Move, Seat};
use crate::grid::{Lines, bit, each};
use crate::rules::Position;

/// Answers what a walk cannot work out: the solver when the book is written, and a decoder when it is read.
///
/// The book's player is to move in each position, and has at least a draw.
pub trait Oracle {
    /// Whether the position is won. `can_transpose` tells that a drawing reply is in the book, which makes it unlikely.
    fn is_won(&mut self, position: &Position, can_transpose: bool) -> bool;

    /// A line that keeps the result.
    fn line(&mut self, position: &Position, is_won: bool) -> Move;
}

pub struct Walk {
    seat: Seat,
    shapes: Shapes,
    known: Known,
    /// The positions with the opponent to move, by how many lines are drawn, that have yet to be answered.
    waiting: [Vec<Position>; 7],
}

impl Walk {
    pub fn new(seat: Seat, oracle: &mut dyn Oracle) -> Self {
        let mut walk = Self { seat, shapes: Shapes::new(), known: Known::new(), waiting: Default::default() };
        walk.enter(Position::new(SIZE), false, oracle);
        walk
    }

    /// How many positions have been met.
    pub fn count(&self) -> usize {
        self.known.count()
    }

    /// Answers every line in one more position. Returns false, instead, once the walk has met all the positions with
    /// at least `undrawn` lines left.
    pub fn advance(&mut self, undrawn: u32, oracle: &mut dyn Oracle) -> bool {
        let mut earlier = self.waiting.iter_mut().take(40 - undrawn as usize);
        let Some(position) = earlier.find_map(Vec::pop) else { return false };
        let is_won = self.known.get(self.shape(&position)) == Some(true);
        for line in each(position.undrawn()) {
            self.enter(position.after(line), is_won, oracle);
        }
        true
    }

    /// The replies in a position with the book's player to move, if the walk has met it.
    pub fn replies(&self, position: &Position) -> Option<Replies> {
        let is_won = self.known.get(self.shape(position))?;
        let [drawing, winning] = self.transpositions(position, self.shapes.views(position));
        let (lines, outcome) = if is_won { (winning, Outcome::Win) } else { (drawing, Outcome::Draw) };
        (lines != 0).then_some(Replies { lines, outcome })
    }

    /// The outcome that the book's player is sure of, if the walk has met this position, whoever is to move.
    pub fn least_outcome(&self, position: &Position) -> Option<Outcome> {
        self.known.get(self.shape(position)).map(|is_won| if is_won { Outcome::Win } else { Outcome::Draw })
    }

    fn shape(&self, position: &Position) -> Shape {
        self.shapes.views(position).shape(position, position.mover())
    }

    /// Adds a position. If the one before it was won, so is this.
    fn enter(&mut self, position: Position, was_won: bool, oracle: &mut dyn Oracle) {
        let views = self.shapes.views(&position);
        let shape = views.shape(&position, position.mover());
        if position.mover() != self.seat || position.undrawn().count_ones() <= HORIZON {
            let is_new = self.known.insert(shape, was_won);
            if let (true, Some(waiting)) =
                (is_new, self.waiting.get_mut(position.drawn().count_ones() as usize))
            {
                waiting.push(position);
            }
        } else if self.known.get(shape).is_none() {
            let [drawing, winning] = self.transpositions(&position, views);
            let is_won = was_won || winning != 0 || oracle.is_won(&position, drawing != 0);
            self.known.insert(shape, is_won);
            if (if is_won { winning } else { drawing }) == 0 {
                let line = oracle.line(&position, is_won);
                self.enter(position.after(line), is_won, oracle);
            }
        }
    }

    /// The lines that lead to a position already met: those that are known to draw, and those known to win.
    fn transpositions(&self, position: &Position, views: Views) -> [Lines; 2] {
        let grid = position.grid();
        let offered = grid.boxes().filter(|&id| position.sides_drawn(id) == 3);
        let captures = offered.fold(0, |lines, id| lines | grid.sides(id));
        let mut found = [0; 2];
        for line in each(position.undrawn()) {
            let shape = if captures & bit(line) == 0 {
                self.shapes.with(views, line).shape(position, self.seat.other())
            } else {
                self.shape(&position.after(line))
            };
            if let Some(is_won) = self.known.get(shape) {
                found[usize::from(is_won)] |= bit(line);
            }
        }
        found
    }
}
