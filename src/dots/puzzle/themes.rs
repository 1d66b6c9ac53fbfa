//! What each difficulty asks for, and which boards can give it.

use std::ops::RangeInclusive;

use super::ideas::Idea::{self, *};
use crate::game::Size;
use crate::game::goal::Difficulty::{self, Easy, Hard, Medium};
use crate::game::puzzle::Ideas;

pub struct Theme {
    pub difficulty: Difficulty,
    pub idea: Idea,
    /// How many safe lines its position may have. With more of them, the chains are less settled, and the player must
    /// see further.
    pub safe_lines: RangeInclusive<u32>,
    /// The smallest board on which 40,000 matches give a puzzle of its idea and difficulty.
    fewest_boxes: u8,
}

impl Theme {
    /// Whether a board has many thousands of its puzzles.
    pub fn is_plentiful(&self, size: Size) -> bool {
        size.columns * size.rows >= if self.idea == LoopFirst { 24 } else { 16 }
    }
}

const fn theme(
    difficulty: Difficulty,
    idea: Idea,
    safe_lines: RangeInclusive<u32>,
    fewest_boxes: u8,
) -> Theme {
    Theme { difficulty, idea, safe_lines, fewest_boxes }
}

static THEMES: [Theme; 14] = [
    theme(Easy, TakeAll, 0..=0, 4),
    theme(Easy, TakeAll, 1..=3, 4),
    theme(Easy, ShortestChain, 0..=0, 6),
    theme(Easy, LastSafeLine, 1..=4, 4),
    theme(Easy, MiddleCut, 0..=0, 6),
    theme(Medium, LoopFirst, 0..=0, 16),
    theme(Medium, Sacrifice, 1..=2, 6),
    theme(Medium, DeclineFour, 0..=0, 9),
    theme(Medium, MiddleCut, 1..=2, 6),
    theme(Medium, DeclineTwo, 0..=0, 6),
    theme(Hard, Sacrifice, 7..=12, 6),
    theme(Hard, Sacrifice, 4..=6, 6),
    theme(Hard, MiddleCut, 4..=12, 8),
    theme(Hard, DeclineTwo, 4..=12, 6),
];

/// The themes that a board shows at a difficulty. A board that is too small for any has those of the next easier.
fn shown(size: Size, difficulty: Difficulty) -> Vec<&'static Theme> {
    let at = |&grade: &Difficulty| -> Vec<&Theme> {
        THEMES
            .iter()
            .filter(|theme| theme.difficulty == grade && theme.fewest_boxes <= size.columns * size.rows)
            .collect()
    };
    Difficulty::ALL[..=difficulty as usize]
        .iter()
        .map(at)
        .rfind(|themes| !themes.is_empty())
        .unwrap_or_default()
}

pub fn ideas_shown(size: Size, difficulty: Difficulty) -> Ideas {
    shown(size, difficulty).into_iter().map(|theme| theme.idea as usize).collect()
}

/// The themes that a puzzle may have, of which there is at least one.
pub fn themes(size: Size, difficulty: Difficulty, chosen: Ideas) -> Vec<&'static Theme> {
    let ideas = chosen.among(ideas_shown(size, difficulty));
    shown(size, difficulty).into_iter().filter(|theme| ideas.contains(theme.idea as usize)).collect()
}
