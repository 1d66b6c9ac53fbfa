//! Makes a puzzle: plays greedy matches until a position shows the wanted idea, and proves it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::ideas::{THEMES, Theme};
use super::lines::{greedy_lines, lines_reaching, lines_where, safe_lines};
use super::sample::Sample;
use crate::effect::{Effect, effect};
use crate::expert::TABLE_MEGABYTES;
use crate::game::Size;
use crate::game::goal::{Difficulty, Goal, Puzzle};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search};
use crate::grid::each;
use crate::solver::{Findings, Prover, Stepped, TranspositionTable, Work};

/// How many matches a theme gets before the next has its turn, by difficulty. So a theme that is rare on a board, and
/// would repeat itself there, comes up less often. Hard positions are varied enough to wait for.
const MATCHES_A_TURN: [usize; 3] = [30, 30, 150];

/// How many matches show that a board is too small for a difficulty.
const MATCHES_A_GRADE: usize = 1500;

/// The most work for one proof. A position that needs more is passed over, so a puzzle is also quick to judge.
const PROOF: Work = 400_000;

/// The most safe lines and chains that an easy puzzle has left to play, beyond one for every 16 boxes.
const EASY_TURNS: u32 = 4;

pub struct PuzzleSearch {
    search: Stepped,
    made: Rc<OnceCell<Puzzle>>,
}

impl Search for PuzzleSearch {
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

pub fn make(size: Size, difficulty: Difficulty, rng: Rng) -> PuzzleSearch {
    let made = Rc::new(OnceCell::new());
    let thinking = Box::pin(think(size, difficulty, rng, made.clone()));
    PuzzleSearch { search: Stepped::new(Findings::new(Vec::new()), thinking), made }
}

/// Goes round the themes of the difficulty, from one picked by chance, and then those of the easier ones. Every board has
/// easy puzzles, so this ends.
async fn think(size: Size, difficulty: Difficulty, mut rng: Rng, made: Rc<OnceCell<Puzzle>>) {
    let mut prover = Prover::new(TranspositionTable::up_to(TABLE_MEGABYTES));
    let mut grade = difficulty as usize;
    loop {
        let themes = THEMES[grade];
        let first = rng.below(themes.len());
        for attempt in 0..MATCHES_A_GRADE {
            let theme = themes[(first + attempt / MATCHES_A_TURN[grade]) % themes.len()];
            let sample = Sample::new(size, rng.next_u64() as u32);
            if let Some(puzzle) = find(sample, theme, grade == 0, &mut prover).await {
                return drop(made.set(puzzle));
            }
        }
        grade = grade.saturating_sub(1);
    }
}

/// The first position of a match that is a puzzle on this theme.
async fn find(mut sample: Sample, theme: Theme, is_easy: bool, prover: &mut Prover) -> Option<Puzzle> {
    let Theme(idea, fewest_safe, most_safe) = theme;
    if idea.answers_offer() && fewest_safe > 0 {
        // Boxes are on offer this early only if a player sacrifices them.
        let position = sample.position;
        sample.play(lines_where(&position, &|line| effect(&position, line).0 == Effect::OffersPair));
    }
    loop {
        let position = sample.position;
        let (free, safe) = (position.undrawn().count_ones(), safe_lines(&position).count_ones() as u8);
        prover.meter.charge(Work::from(free) * 40);
        prover.meter.pause().await;
        // Later positions are too much alike.
        if 3 * free < position.grid().line_count().into() || safe < fewest_safe {
            return None;
        }
        let greedy = greedy_lines(&position);
        let allowed = match is_easy {
            true if sample.turns_left() > EASY_TURNS + u32::from(position.grid().box_count()) / 16 => 0,
            true => position.undrawn(),
            false => !greedy,
        };
        let fitting = if safe <= most_safe { idea.lines(&position, greedy) & allowed } else { 0 };
        prover.meter.allow(PROOF);
        for (goal, margin) in [(Goal::Win, 1), (Goal::Draw, 0)] {
            let solutions = lines_reaching(&position, fitting, margin, prover).await.ok()?;
            if solutions == 0 {
                continue;
            }
            let mut has_point =
                4 * solutions.count_ones() <= free && (!is_easy || sample.greed_finishes(solutions, margin));
            // No other line may do as well. A greedy one most often does, so asking of those first saves work.
            for rivals in [greedy, position.undrawn() & !greedy] {
                has_point =
                    has_point && lines_reaching(&position, rivals & !fitting, margin, prover).await == Ok(0);
            }
            if has_point {
                let solutions = each(solutions).collect();
                return Some(Puzzle { position: sample.moves, goal, solutions, idea: idea.name() });
            }
            break;
        }
        sample.play_greedily(greedy);
    }
}
