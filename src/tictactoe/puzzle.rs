//! Makes a puzzle: plays casual matches and proves the positions that the dealer wants.

use super::rules::{Position, Squares, bit, each, list};
use super::strategies::centre;
use super::threats::{FORK, SEQUENCE, wins_by_threats};
use crate::game::goal::{Difficulty, Goal, Puzzle};
use crate::game::puzzle::{Dealer, Ideas, PuzzleOrder, Supply, Symmetries, Views};
use crate::game::search::{Finding, Outcome, Search, Task};
use crate::game::{Game, Move, Size};

/// Enough to find a year of hard puzzles on 4×4.
const MATCHES_A_DECK: u32 = 120_000;

/// For each difficulty, the idea that wins and the idea that holds the draw against it.
pub static IDEAS: [&str; 6] = ["win", "block", "fork", "stop-fork", "threats", "stop-threats"];

/// The win of a puzzle takes more marks than the entry for its difficulty, and no more than the next.
const MARKS: [u8; 4] = [0, 1, FORK, SEQUENCE];

/// This keeps the proof quick, and a draw short to play out.
const MOST_FREE: u32 = 14;

/// How many matches an idea gets before the other has its turn.
const PATIENCE: u32 = 2000;

/// How many moves are played in one step, at most.
const MOVES_A_STEP: usize = 200;

fn idea(difficulty: Difficulty, goal: Goal) -> usize {
    2 * difficulty as usize + goal as usize
}

/// Every board has both ideas of every difficulty.
pub fn ideas_shown(_size: Size, difficulty: Difficulty) -> Ideas {
    Goal::ALL.iter().map(|&goal| idea(difficulty, goal)).collect()
}

pub struct Setter {
    difficulty: Difficulty,
    /// The goals of the chosen ideas.
    goals: Vec<Goal>,
    dealer: Dealer,
    symmetries: Symmetries,
    /// The goal that is looked for in the match being played.
    goal: Goal,
    position: Position,
    moves: Vec<Move>,
    views: Views,
    /// The squares that carry out the idea in `position`, and the search of every move there.
    trial: Option<(Squares, Box<dyn Search>)>,
}

impl Setter {
    pub fn new(tag: &'static str, side: u8, order: PuzzleOrder) -> Self {
        let (size, position, difficulty) = (Size::square(side), Position::new(side), order.difficulty);
        let ideas = order.ideas.among(ideas_shown(size, difficulty));
        let is_scarce = side == 3 || (side == 4 && difficulty != Difficulty::Easy);
        let mut setter = Self {
            difficulty,
            goals: Goal::ALL.iter().copied().filter(|&goal| ideas.contains(idea(difficulty, goal))).collect(),
            dealer: Dealer::new(
                tag,
                size,
                order,
                if is_scarce { Supply::Scarce { matches: MATCHES_A_DECK } } else { Supply::Plentiful },
            ),
            symmetries: Symmetries::new(&position.centres(), size),
            goal: Goal::Win,
            position,
            moves: Vec::new(),
            views: Views::default(),
            trial: None,
        };
        setter.begin_match();
        setter
    }

    fn begin_match(&mut self) {
        self.goal = self.dealer.next_match(&self.goals, PATIENCE).unwrap_or(self.goal);
        self.position = Position::new(self.position.side());
        self.moves.clear();
        self.views = Views::default();
    }

    /// Makes one more move, as a player who sees rows but not forks. Begins a new match when this one is all but over.
    fn play_on(&mut self) {
        if self.position.threats(self.position.mover()) != 0 || self.position.free().count_ones() <= 3 {
            self.begin_match();
        }
        let mover = self.position.mover();
        let blocks = self.position.threats(mover.other());
        let squares = if blocks == 0 { self.position.free() } else { blocks };
        if let Some(square) = each(squares).nth(self.dealer.rng.below(squares.count_ones() as usize)) {
            self.position = self.position.after(square);
            self.moves.push(square);
            self.symmetries.add(&mut self.views, square, Some(mover));
        }
    }

    /// Plays on to a position that the dealer wants, or to the end of the step. Returns whether it reached one.
    fn reach_wanted(&mut self) -> bool {
        (0..MOVES_A_STEP).any(|_| {
            self.play_on();
            self.position.free().count_ones() <= MOST_FREE
                && self.dealer.wants(self.views.shape(), self.goal as i32)
        })
    }

    /// The squares that may be solutions, if the position shows the idea and nothing simpler.
    fn fitting(&self) -> Squares {
        let (position, grade) = (&self.position, self.difficulty as usize);
        let mover = position.mover();
        let attacker = if self.goal == Goal::Win { mover } else { mover.other() };
        // Beyond easy, Medium must have nothing to go on: no row to block, and no help from the centre.
        let (blocks, obvious) =
            if grade == 0 { (0, 0) } else { (position.threats(mover.other()), centre(position)) };
        if blocks != 0 || (grade > 0 && wins_by_threats(position, attacker, MARKS[grade]) != 0) {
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
            idea: IDEAS[idea(self.difficulty, self.goal)],
        })
    }
}

impl Search for Setter {
    fn step(&mut self) -> bool {
        if let Some((fitting, mut search)) = self.trial.take() {
            if !search.step() {
                self.trial = Some((fitting, search));
            } else if let Some(puzzle) = self.judge(fitting, &search.findings()) {
                self.dealer.take(self.views.shape(), puzzle);
            }
        } else if self.dealer.dealt().is_none() && self.reach_wanted() {
            let fitting = self.fitting();
            if fitting != 0 {
                self.trial = Some((fitting, self.position.search(Task::Analyze, self.dealer.rng.clone())));
            }
        }
        self.trial.is_none() && self.dealer.dealt().is_some()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.dealer.dealt().filter(|_| self.trial.is_none()).cloned()
    }
}
