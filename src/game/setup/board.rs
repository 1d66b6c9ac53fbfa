//! What a setup holds.

use crate::geometry::Size;
use crate::seat::Seat;

/// The size of a board whose size nobody gave.
pub const DEFAULT_SIZE: Size = Size::square(3);

/// What is on a board before its first move. The default is the empty board, with [`Seat::First`] to move.
///
/// ```
/// use pencil_games::{game::Seat, tictactoe::RULES};
///
/// let (size, setup) = RULES.read_setup(None, "XX.\n...\n...").unwrap();
/// assert_eq!(setup.turn, Seat::Second);
/// assert_eq!(RULES.write_setup(size, &setup).unwrap(), "a1=x b1=x turn=o");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The lines that are drawn, which belong to nobody. Bit `n` is line `n`.
    pub lines: u128,
    /// The boxes or squares of each seat. Bit `n` is the `n`th in reading order.
    pub owned: [u64; 2],
    pub turn: Seat,
}

impl Setup {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Who has the box or square with this number.
    pub fn owner(&self, place: u8) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.owned[seat as usize] >> place & 1 != 0)
    }

    pub fn give(&mut self, place: u8, seat: Seat) {
        self.owned[seat as usize] |= 1 << place;
    }
}
