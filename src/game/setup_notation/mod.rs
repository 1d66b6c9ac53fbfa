//! Reads and writes the setups of one game.

mod list;

use crate::geometry::{Move, Point, Size};
use crate::rules::Rules;
use crate::setup::{DEFAULT_SIZE, Drawing, Setup, SetupError};
use crate::spelling::check_length;
use crate::words::{holds_drawing, names_point};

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
                (self.read_drawing)(self, &drawing)?
            };
            (found, setup, drawing.turn)
        };
        if size.is_some_and(|size| size != found) {
            return Err(SetupError::OtherSize { drawn: found.name(), given: stated.name() });
        }
        setup.turn = (self.check_setup)(found, &setup, turn)?;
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
