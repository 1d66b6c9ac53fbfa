//! A position with no history, as it stands in a book: what is on the board, and who is to move.

mod caption;
mod drawing;
mod error;
mod list;

pub use caption::is_caption;
pub use drawing::{Drawing, Row};
pub use error::SetupError;

use super::geometry::{Move, Point, Size};
use super::notation::check_length;
use super::rules::Rules;
use super::seat::Seat;
use super::words::{holds_drawing, names_point};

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

type ReadDrawing = fn(&Rules, &Drawing) -> Result<(Size, Setup), SetupError>;

/// How one game's setups are written and checked.
pub struct SetupRules {
    /// The words for each seat. The first is the one that is written.
    pub sides: [&'static [&'static str]; 2],
    /// A short setup, for messages.
    pub example: &'static str,
    /// The board that a drawing shows. The size is not yet checked, and the turn is not yet set.
    pub read_drawing: ReadDrawing,
    /// Refuses an impossible board. Otherwise it gives the seat to move, which the text may have named.
    pub check: fn(Size, &Setup, Option<Seat>) -> Result<Seat, SetupError>,
}

impl SetupRules {
    pub fn seat_named(&self, word: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat as usize].contains(&word))
    }

    pub fn name(&self, seat: Seat) -> &'static str {
        self.sides[seat as usize][0]
    }

    /// `first or second`, for messages.
    fn choices(&self) -> String {
        format!("{} or {}", self.name(Seat::First), self.name(Seat::Second))
    }
}

/// The size of a board whose size nobody gave.
pub const DEFAULT_SIZE: Size = Size::square(3);

impl Rules {
    /// Reads a setup in its one-line form, or as a drawing. A drawing has a size of its own, which must be `size` if
    /// that is given.
    pub fn read_setup(&self, size: Option<Size>, text: &str) -> Result<(Size, Setup), SetupError> {
        check_length(text)?;
        let stated = size.unwrap_or(DEFAULT_SIZE);
        let (found, mut setup, turn) = if names_point(text) && !holds_drawing(text) {
            let (setup, turn) = list::read(self, stated, text)?;
            (stated, setup, turn)
        } else {
            let drawing = Drawing::read(&self.setups, text)?;
            let (found, setup) = if drawing.rows.is_empty() && drawing.turn.is_some() {
                (stated, Setup::default())
            } else {
                (self.setups.read_drawing)(self, &drawing)?
            };
            (found, setup, drawing.turn)
        };
        if size.is_some_and(|size| size != found) {
            return Err(SetupError::OtherSize { drawn: found.name(), given: stated.name() });
        }
        setup.turn = (self.setups.check)(found, &setup, turn)?;
        Ok((found, setup))
    }

    /// The one-line form: the lines, the owners, and the turn. The empty setup has none.
    pub fn write_setup(&self, size: Size, setup: &Setup) -> Option<String> {
        if setup.is_empty() {
            return None;
        }
        let game = (self.start)(size);
        let lines = (0..game.move_count()).filter(|line| setup.lines >> line & 1 != 0);
        let mut items: Vec<String> = lines.map(|line| game.write(Move(line))).collect();
        for place in 0..size.columns * size.rows {
            if let Some(seat) = setup.owner(place) {
                let point = Point { x: place % size.columns, y: place / size.columns };
                items.push(format!("{}={}", point.name(), self.setups.name(seat)));
            }
        }
        items.push(format!("turn={}", self.setups.name(setup.turn)));
        Some(items.join(" "))
    }

    /// The size of a drawing, if this game has such a board.
    pub fn drawn_size(&self, columns: usize, rows: usize) -> Result<Size, SetupError> {
        let size = format!("{columns}x{rows}");
        self.read_size(&size).map_err(|cause| SetupError::BadSize { size, cause })
    }
}
