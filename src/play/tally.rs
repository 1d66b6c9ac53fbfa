//! How many matches each player has won, and the level on the ladder that this has earned.

use super::ladder::FIRST_LEVEL;
use super::recent::Recent;
use super::settings::Opponent;

/// The wins of each side, then the draws.
pub type Tally = [u32; 3];

/// The place of the draws in a [`Tally`].
pub const DRAWS: u8 = 2;

/// How many of the latest changes a [`Scorebook`] knows again.
pub const REMEMBERED: usize = 64;

/// One result, or one reset. Tabs that share a save pass these on, so each has an identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreChange {
    /// For a result, the match's own.
    pub id: u32,
    pub opponent: Opponent,
    /// The place in the [`Tally`] that goes up by one, or `None` to erase it.
    pub column: Option<u8>,
    /// The level that `auto` goes to, if this was a match of it.
    pub level: Option<u8>,
}

/// ```
/// use pencil_games::play::settings::Opponent;
/// use pencil_games::play::tally::{ScoreChange, Scorebook};
///
/// let win = ScoreChange { id: 7, opponent: Opponent::Computer, column: Some(0), level: None };
/// let mut scorebook = Scorebook::default();
/// assert!(scorebook.apply(win) && !scorebook.apply(win));
/// assert_eq!(scorebook.tally(Opponent::Computer), [1, 0, 0]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorebook {
    /// One for each [`Opponent`].
    pub tallies: [Tally; 2],
    /// Where `level="auto"` stands.
    pub level: u8,
    /// The identities of the latest changes.
    pub applied: Recent<u32, REMEMBERED>,
}

impl Default for Scorebook {
    fn default() -> Self {
        Self { tallies: [[0; 3]; 2], level: FIRST_LEVEL, applied: Recent::default() }
    }
}

impl Scorebook {
    pub fn tally(&self, opponent: Opponent) -> Tally {
        self.tallies[opponent as usize]
    }

    /// Returns whether the change was new.
    pub fn apply(&mut self, change: ScoreChange) -> bool {
        if self.applied.contains(&change.id) {
            return false;
        }
        self.applied.add(change.id);
        let tally = &mut self.tallies[change.opponent as usize];
        match change.column.and_then(|column| tally.get_mut(usize::from(column))) {
            Some(count) => *count = count.saturating_add(1),
            None => *tally = [0; 3],
        }
        self.level = change.level.unwrap_or(self.level);
        true
    }
}
