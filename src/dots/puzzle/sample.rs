//! The matches that puzzles are taken from.

use super::lines::greedy_lines;
use crate::effect::{Effect, effect};
use crate::game::rng::Rng;
use crate::game::{Move, Seat, Size};
use crate::grid::{Lines, each};
use crate::rules::Position;
use crate::solver::Capturable;

/// How many moves before the safe lines run out a match is first looked at.
const LEAD_IN: usize = 4;

/// A match between greedy players.
pub struct Sample {
    pub position: Position,
    pub moves: Vec<Move>,
    rng: Rng,
}

impl Sample {
    /// Random safe lines, up to a little before they run out. Up to two single boxes are given away and taken
    /// on the way, which makes for more shapes of chain.
    pub fn new(size: Size, seed: u32) -> Self {
        let (empty, mut rng) = (Position::new(size), Rng::new(seed, 0));
        let mut lines: Vec<Move> = each(empty.undrawn()).collect();
        rng.shuffle(&mut lines);
        // A line that is not safe never becomes so, so one pass draws them all.
        let (mut position, mut moves, mut sacrifices) = (empty, Vec::new(), rng.below(3));
        for line in lines {
            let is_sacrifice = sacrifices > 0
                && position.line_owner(line).is_none()
                && effect(&position, line).0 == Effect::GivesOne;
            sacrifices -= usize::from(is_sacrifice);
            let mut next = (is_sacrifice || position.is_safe(line)).then_some(line);
            while let Some(line) = next {
                position = position.after(line);
                moves.push(line);
                next = if is_sacrifice { position.capture() } else { None };
            }
        }
        moves.truncate(moves.len().saturating_sub(LEAD_IN));
        Self { position: moves.iter().fold(empty, |position, &line| position.after(line)), moves, rng }
    }

    /// How many more safe lines will be drawn and chains opened, if every box is taken singly.
    pub fn turns_left(&self) -> u32 {
        let taken = self.position.score(Seat::First) + self.position.score(Seat::Second);
        let open = self.position.grid().box_count() - taken;
        self.position.undrawn().count_ones().saturating_sub(open.into())
    }

    /// Draws one of the undrawn lines among `lines`, if there is one.
    pub fn play(&mut self, lines: Lines) {
        let lines: Vec<Move> = each(lines & self.position.undrawn()).collect();
        if !lines.is_empty() {
            let line = self.rng.pick(&lines);
            self.position = self.position.after(line);
            self.moves.push(line);
        }
    }

    /// Draws one of the `greedy` lines. Boxes are taken in the order that keeps the choice of declining to the last.
    pub fn play_greedily(&mut self, greedy: Lines) {
        self.play(greedy & Capturable::of(&self.position).sensible_lines(&self.position));
    }

    /// Whether the player to move ends `margin` ahead if both players are greedy after a solution. Then the first move is the
    /// heart of the puzzle, and no harder idea is needed unless the defence brings one in.
    pub fn greed_finishes(&self, solutions: Lines, margin: i32) -> bool {
        let mut rest = Self { position: self.position, moves: Vec::new(), rng: self.rng.clone() };
        rest.play(solutions);
        while rest.position.undrawn() != 0 {
            rest.play_greedily(greedy_lines(&rest.position));
        }
        let sign = if rest.position.mover() == self.position.mover() { 1 } else { -1 };
        sign * rest.position.lead() >= margin
    }
}
