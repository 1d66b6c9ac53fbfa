//! Which puzzle is wanted, and where its seed puts it among the others.

use serde::{Deserialize, Serialize};

use super::ideas::Ideas;
use crate::goal::Difficulty;

/// What the seed of each puzzle in a series adds to the one before, so that neighbouring seeds start unrelated series.
const SERIES_STEP: u32 = 0x9e37_79b9;

/// Multiplying a seed by this counts the steps that lead to it from seed 0.
const INVERSE_STEP: u32 = 0x144c_bc89;
const _: () = assert!(SERIES_STEP.wrapping_mul(INVERSE_STEP) == 1);

/// So many daily puzzles in a row all differ, which covers a leap year and the same date a year on.
pub(super) const DAILY_SPACING: u32 = 367;

/// And so many of a series. The work of finding a puzzle grows with the spacing.
const SERIES_SPACING: u32 = 64;

/// With the game and the size of the board, this decides a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleOrder {
    pub difficulty: Difficulty,
    /// [`Ideas::read`] gives only ideas that the board and the difficulty can show. Any others count as no choice.
    pub ideas: Ideas,
    /// A date as yyyymmdd names that day's puzzle. Any other number names a place in a series.
    pub seed: u32,
}

/// The seed of the puzzle that follows in a series.
pub fn next_in_series(seed: u32) -> u32 {
    seed.wrapping_add(SERIES_STEP)
}

/// A puzzle's place in the calendar or in a series.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The next day, or the next puzzle of the series, has the next number.
    pub number: u32,
    /// How many puzzles in a row must all differ.
    pub spacing: u32,
}

impl Slot {
    pub fn of(seed: u32) -> Self {
        match day_number(seed) {
            Some(number) => Self { number, spacing: DAILY_SPACING },
            None => Self { number: seed.wrapping_mul(INVERSE_STEP), spacing: SERIES_SPACING },
        }
    }
}

/// The days from the start of the Gregorian calendar's year 0, if `seed` reads as yyyymmdd.
fn day_number(seed: u32) -> Option<u32> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    if !(1900..3000).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    // In a year that starts in March, the leap day comes last, and every five months have 153 days.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    Some(365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day)
}
