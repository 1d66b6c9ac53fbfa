//! The matches that puzzles are taken from.

use super::layout::{Layout, Options};
use crate::game::puzzle::{Shape, Symmetries, Views};
use crate::game::rng::Rng;
use crate::game::{Move, Size};
use crate::grid::{BoxId, Lines, bit, each};
use crate::rules::Position;

/// How many moves before the safe lines run out a match is first looked at.
const LEAD_IN: usize = 4;

/// A match between greedy players.
#[derive(Clone)]
pub struct Sample<'a> {
    layout: &'a Layout,
    symmetries: &'a Symmetries,
    pub moves: Vec<Move>,
    pub undrawn: Lines,
    /// How many boxes the player to move is ahead by.
    pub lead: i32,
    /// Whether an odd number of turns have been played.
    is_second_to_move: bool,
    views: Views,
    rng: Rng,
}

impl<'a> Sample<'a> {
    /// Random safe lines, up to a little before they run out. Up to two single boxes are given away and taken on the
    /// way, which makes for more shapes of chain. Chance seldom makes a loop, so `has_loop` draws one first.
    pub fn new(layout: &'a Layout, symmetries: &'a Symmetries, has_loop: bool, seed: u32) -> Self {
        let (all_lines, mut rng) = (layout.grid.all_lines(), Rng::new(seed, 0));
        let wall = if has_loop { wall_of_loop(layout, &mut rng) } else { 0 };
        let mut lines: Vec<Move> = each(all_lines & !wall).collect();
        rng.shuffle(&mut lines);
        let (mut undrawn, mut opening) = (all_lines & !wall, each(wall).collect::<Vec<_>>());
        let mut sacrifices = rng.below(3);
        // A line that is not safe never becomes so, so one pass draws them all.
        for line in lines {
            let is_safe = layout.count_beside(undrawn, line, 2) == 0;
            if undrawn & bit(line) == 0
                || !(is_safe || (sacrifices > 0 && layout.gift(undrawn, line, 1) == 1))
            {
                continue;
            }
            undrawn &= !bit(line);
            opening.push(line);
            if !is_safe {
                let capture = layout.options(undrawn).captures;
                undrawn &= !capture;
                opening.extend(each(capture));
                sacrifices -= 1;
            }
        }
        opening.truncate(opening.len().saturating_sub(LEAD_IN));
        let mut sample = Self {
            layout,
            symmetries,
            moves: Vec::with_capacity(layout.grid.line_count().into()),
            undrawn: all_lines,
            lead: 0,
            is_second_to_move: false,
            views: Views::default(),
            rng,
        };
        opening.into_iter().for_each(|line| sample.draw(line));
        sample
    }

    pub fn position(&self) -> Position {
        self.moves.iter().fold(Position::new(self.layout.grid.size()), |position, &line| position.after(line))
    }

    pub fn shape(&self) -> Shape {
        self.views.shape()
    }

    pub fn options(&self) -> Options {
        self.layout.options(self.undrawn)
    }

    fn draw(&mut self, line: Move) {
        match self.layout.count_beside(self.undrawn, line, 1) {
            0 => {
                self.lead = -self.lead;
                self.is_second_to_move = !self.is_second_to_move;
            }
            taken => self.lead += taken as i32,
        }
        self.undrawn &= !bit(line);
        self.moves.push(line);
        self.symmetries.add(&mut self.views, line, None);
    }

    /// Draws one of `lines` by chance, if there are any.
    fn play(&mut self, lines: Lines) {
        if let Some(line) = each(lines).nth(self.rng.below(lines.count_ones() as usize)) {
            self.draw(line);
        }
    }

    /// Opens a chain of two boxes from its end, if there is one and nothing is on offer yet.
    pub fn offer_pair(&mut self) {
        let (layout, undrawn) = (self.layout, self.undrawn);
        let offers =
            |&line: &Move| layout.count_beside(undrawn, line, 2) == 1 && layout.gift(undrawn, line, 2) == 2;
        if self.options().captures == 0 {
            self.play(each(undrawn).filter(offers).map(bit).sum());
        }
    }

    /// Draws a greedy line. Captures go on along one run of boxes, which keeps the choice of declining to the last.
    pub fn play_greedily(&mut self, options: Options) {
        let [one, other] = self.moves.last().map_or([0; 2], |&line| self.layout.beside(line));
        match options.captures & (one | other) {
            0 => self.play(self.layout.greedy_lines(self.undrawn, options)),
            onward => self.play(onward),
        }
    }

    /// Whether the player to move ends `margin` ahead if both players are greedy after a solution. Then the first move
    /// is the heart of the puzzle, and no harder idea is needed unless the defence brings one in.
    pub fn greed_finishes(&self, solutions: Lines, margin: i32) -> bool {
        let mut rest = self.clone();
        rest.play(solutions);
        while rest.undrawn != 0 {
            rest.play_greedily(rest.options());
        }
        let sign = if rest.is_second_to_move == self.is_second_to_move { 1 } else { -1 };
        sign * rest.lead >= margin
    }
}

/// The lines round a square of four boxes, somewhere on the board.
fn wall_of_loop(layout: &Layout, rng: &mut Rng) -> Lines {
    let Size { columns, rows } = layout.grid.size();
    let corner = rng.below(usize::from(rows - 1)) as u8 * columns + rng.below(usize::from(columns - 1)) as u8;
    // Each line inside the square is a side of two of its boxes, and so cancels out.
    [0, 1, columns, columns + 1]
        .into_iter()
        .fold(0, |wall, step| wall ^ layout.grid.sides(BoxId(corner + step)))
}
