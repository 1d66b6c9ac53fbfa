//! How `level="auto"` finds the player's level.

use crate::game::search::Outcome;

/// Where a new player starts.
pub const FIRST_LEVEL: u8 = 3;

/// The level after a match at `level` that ended so for the player, on a ladder of `levels`.
///
/// ```
/// use pencil_games::{game::search::Outcome, play::ladder::next_level};
///
/// assert_eq!(next_level(3, 10, Outcome::Win, false), 4);
/// assert_eq!(next_level(3, 10, Outcome::Win, true), 3);
/// assert_eq!(next_level(1, 10, Outcome::Loss, false), 1);
/// ```
pub fn next_level(level: u8, levels: u8, outcome: Outcome, is_assisted: bool) -> u8 {
    match outcome {
        Outcome::Win if !is_assisted && level < levels => level + 1,
        Outcome::Loss if level > 1 => level - 1,
        _ => level,
    }
}
