//! Makes a puzzle: plays casual matches until a position shows the wanted idea, and proves it.

use super::rules::{Position, Squares, bit, list};
use super::strategies::centre;
use super::threats::{FORK, SEQUENCE, wins_by_threats};
use crate::game::goal::{Difficulty, Goal, Puzzle};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome, Search, Task};
use crate::game::{Game, Move};

/// For each difficulty, the idea that wins and the idea that holds the draw against it.
pub static IDEAS: [&str; 6] = ["win", "block", "fork", "stop-fork", "threats", "stop-threats"];

/// The win of a puzzle takes more marks than the entry for its difficulty, and no more than the next.
const MARKS: [u8; 4] = [0, 1, FORK, SEQUENCE];

/// This keeps the proof quick, and a draw short to play out.
const MOST_FREE: u32 = 14;

pub struct Setter {
    difficulty: Difficulty,
    goal: Goal,
    rng: Rng,
    position: Position,
    moves: Vec<Move>,
    /// The squares that carry out the idea in `position`, and the search of every move there.
    trial: Option<(Squares, Box<dyn Search>)>,
    made: Option<Puzzle>,
}

impl Setter {
    pub fn new(side: u8, difficulty: Difficulty, mut rng: Rng) -> Self {
        // 3×3 has only one hard draw, which would otherwise come up every second time.
        let odds = if side == 3 && difficulty == Difficulty::Hard { 8 } else { 2 };
        let goal = if rng.below(odds) == 0 { Goal::Draw } else { Goal::Win };
        Self {
            difficulty,
            goal,
            rng,
            position: Position::new(side),
            moves: Vec::new(),
            trial: None,
            made: None,
        }
    }

    /// Makes one more move, as a player who sees rows but not forks. Begins a new match when this one is all but over.
    fn play_on(&mut self) {
        let mover = self.position.mover();
        if self.position.threats(mover) != 0 || self.position.free().count_ones() <= 3 {
            self.position = Position::new(self.position.side());
            self.moves.clear();
        }
        let blocks = self.position.threats(mover.other());
        let square = self.rng.pick(&list(if blocks == 0 { self.position.free() } else { blocks }));
        self.position = self.position.after(square);
        self.moves.push(square);
    }

    /// The squares that may be solutions, if the position shows the idea and nothing simpler.
    fn fitting(&self) -> Squares {
        let (position, grade) = (&self.position, self.difficulty as usize);
        let mover = position.mover();
        let attacker = if self.goal == Goal::Win { mover } else { mover.other() };
        // Beyond easy, Medium must have nothing to go on: no row to block, and no help from the centre.
        let (blocks, obvious) =
            if grade == 0 { (0, 0) } else { (position.threats(mover.other()), centre(position)) };
        if position.free().count_ones() > MOST_FREE
            || blocks != 0
            || (grade > 0 && wins_by_threats(position, attacker, MARKS[grade]) != 0)
        {
            return 0;
        }
        let wins = wins_by_threats(position, attacker, MARKS[grade + 1]);
        !obvious & if wins == 0 || attacker == mover { wins } else { position.free() }
    }

    /// The puzzle, if the goal is the best result, few squares keep it, and they all fit the idea.
    fn judge(&self, fitting: Squares, findings: &[Finding]) -> Option<Puzzle> {
        let mut solutions = 0;
        for finding in findings {
            match finding.outcome? {
                Outcome::Win if self.goal == Goal::Draw => return None,
                outcome if self.goal.is_met_by(outcome) => solutions |= bit(finding.at),
                _ => {}
            }
        }
        // A half of the free squares on 3×3, a third on 4×4 and a quarter on 5×5.
        let are_few = solutions.count_ones() * u32::from(self.position.side() - 1) <= findings.len() as u32;
        (solutions != 0 && solutions & !fitting == 0 && are_few).then(|| Puzzle {
            position: self.moves.clone(),
            goal: self.goal,
            solutions: list(solutions),
            idea: IDEAS[2 * self.difficulty as usize + self.goal as usize],
        })
    }
}

impl Search for Setter {
    /// Every board has every idea, so the search ends.
    fn step(&mut self) -> bool {
        if let Some((fitting, mut search)) = self.trial.take() {
            if search.step() {
                self.made = self.judge(fitting, &search.findings());
            } else {
                self.trial = Some((fitting, search));
            }
        } else if self.made.is_none() {
            self.play_on();
            let fitting = self.fitting();
            if fitting != 0 {
                self.trial = Some((fitting, self.position.search(Task::Analyze, self.rng.clone())));
            }
        }
        self.made.is_some()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.made.clone()
    }
}
