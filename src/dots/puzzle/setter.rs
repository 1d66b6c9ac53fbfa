//! Makes a puzzle: plays greedy matches until a position shows the wanted idea, and proves it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::ideas::{THEMES, Theme};
use super::lines::{greedy_lines, lines_reaching, safe_lines};
use crate::dots::expert::TABLE_MEGABYTES;
use crate::dots::grid::{Lines, each};
use crate::dots::rules::Position;
use crate::dots::solver::{Capturable, Findings, Prover, Stepped, TranspositionTable, Work};
use crate::game::goal::{Difficulty, Goal, Puzzle};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search};
use crate::game::{Move, Size};

/// How many matches a theme gets before the next has its turn.
const MATCHES: usize = 400;

/// The most work for one proof. A position that needs more is passed over, so a puzzle is also quick to judge.
const PROOF: Work = 400_000;

/// How many moves before the safe lines run out a match is first looked at.
const LEAD_IN: usize = 4;

pub struct Setter {
    search: Stepped,
    made: Rc<OnceCell<Puzzle>>,
}

impl Search for Setter {
    fn step(&mut self) -> bool {
        self.search.step()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.made.get().cloned()
    }
}

pub fn make(size: Size, difficulty: Difficulty, rng: Rng) -> Setter {
    let made = Rc::new(OnceCell::new());
    let thinking = Box::pin(think(size, difficulty, rng, made.clone()));
    Setter { search: Stepped::new(Findings::new(Vec::new()), thinking), made }
}

/// Tries each theme of the difficulty, from one picked by chance, and then those of the easier ones. Every board has
/// easy puzzles, so this ends.
async fn think(size: Size, difficulty: Difficulty, mut rng: Rng, made: Rc<OnceCell<Puzzle>>) {
    let mut prover = Prover::new(TranspositionTable::up_to(TABLE_MEGABYTES));
    let mut grade = difficulty as usize;
    loop {
        let themes = THEMES[grade];
        let first = rng.below(themes.len());
        for attempt in 0..themes.len() * MATCHES {
            let theme = themes[(first + attempt / MATCHES) % themes.len()];
            let playout = Playout::new(size, rng.next_u64() as u32);
            if let Some(puzzle) = find(playout, theme, grade == 0, &mut prover).await {
                return drop(made.set(puzzle));
            }
        }
        grade = grade.saturating_sub(1);
    }
}

/// The first position of a match that is a puzzle on this theme.
async fn find(mut playout: Playout, theme: Theme, is_easy: bool, prover: &mut Prover) -> Option<Puzzle> {
    let Theme(idea, fewest_safe, most_safe) = theme;
    if idea.answers_offer() && fewest_safe > 0 {
        // Boxes are on offer this early only if a player sacrifices them.
        playout.play(!safe_lines(&playout.position));
    }
    loop {
        let position = playout.position;
        let (free, safe) = (position.undrawn().count_ones(), safe_lines(&position).count_ones() as u8);
        prover.meter.charge(Work::from(free) * 40);
        prover.meter.pause().await;
        if free < 4 || safe < fewest_safe {
            return None;
        }
        let mut fitting = if safe <= most_safe { idea.lines(&position) } else { 0 };
        if !is_easy && fitting != 0 {
            fitting &= !greedy_lines(&position);
        }
        if fitting != 0 {
            prover.meter.allow(PROOF);
            for (goal, margin) in [(Goal::Win, 1), (Goal::Draw, 0)] {
                let solutions = lines_reaching(&position, position.undrawn(), margin, prover).await.ok()?;
                if solutions == 0 {
                    continue;
                }
                let has_point = solutions & !fitting == 0 && 4 * solutions.count_ones() <= free;
                if has_point && (!is_easy || playout.greed_finishes(solutions, margin)) {
                    let solutions = each(solutions).collect();
                    return Some(Puzzle { position: playout.moves, goal, solutions, idea: idea.name() });
                }
                break;
            }
        }
        playout.play_greedily();
    }
}

/// A match between greedy players.
struct Playout {
    position: Position,
    moves: Vec<Move>,
    rng: Rng,
}

impl Playout {
    /// Random safe lines, up to a little before they run out.
    fn new(size: Size, seed: u32) -> Self {
        let (empty, mut rng) = (Position::new(size), Rng::new(seed, 0));
        let mut lines: Vec<Move> = each(empty.undrawn()).collect();
        rng.shuffle(&mut lines);
        // A line that is not safe never becomes so, so one pass draws them all.
        let (mut position, mut moves) = (empty, Vec::new());
        for line in lines {
            if position.is_safe(line) {
                position = position.after(line);
                moves.push(line);
            }
        }
        moves.truncate(moves.len().saturating_sub(LEAD_IN));
        Self { position: moves.iter().fold(empty, |position, &line| position.after(line)), moves, rng }
    }

    /// Draws one of the undrawn lines among `lines`, if there is one.
    fn play(&mut self, lines: Lines) {
        let lines: Vec<Move> = each(lines & self.position.undrawn()).collect();
        if !lines.is_empty() {
            let line = self.rng.pick(&lines);
            self.position = self.position.after(line);
            self.moves.push(line);
        }
    }

    /// Boxes are taken in the order that keeps the choice of declining to the last.
    fn play_greedily(&mut self) {
        self.play(
            greedy_lines(&self.position) & Capturable::of(&self.position).sensible_lines(&self.position),
        );
    }

    /// Whether the solver ends `margin` ahead if both players are greedy after a solution. Then the first move is the
    /// heart of the puzzle, and no harder idea is needed unless the defence brings one in.
    fn greed_finishes(&self, solutions: Lines, margin: i32) -> bool {
        let mut rest = Self { position: self.position, moves: Vec::new(), rng: self.rng.clone() };
        rest.play(solutions);
        while rest.position.undrawn() != 0 {
            rest.play_greedily();
        }
        let sign = if rest.position.mover() == self.position.mover() { 1 } else { -1 };
        sign * rest.position.lead() >= margin
    }
}
