//! Reads a board of dots and boxes that is drawn in text.
//!
//! ```text
//! +---+---+
//! | 1 |
//! +---+   +
//!
//! +   +---+
//! ```
//!
//! The rows of dots give the size and the lines across. Whatever stands between two of them is a line down or an owner,
//! and is placed by its column, so boxes may have any width and height.

use super::grid::{Grid, bit};
use crate::game::setup::{Drawing, Row, Setup, SetupError};
use crate::game::{Point, Rules, Seat, Size};

#[derive(Clone)]
struct Dots {
    /// The index of this row among those of the drawing.
    index: usize,
    /// The column of text that each dot is in.
    columns: Vec<usize>,
    /// Whether a line leads from each dot to the next.
    joined: Vec<bool>,
}

impl Dots {
    fn read(index: usize, row: &Row) -> Option<Self> {
        let mut marks = row.text.chars().enumerate().filter(|&(_, character)| character != ' ').peekable();
        // The row's own number or letter.
        marks.next_if(|(_, label)| matches!(label, '0'..='9' | 'a'..='h'));
        let (first, dot) = marks.next().filter(|(_, dot)| matches!(dot, '+' | '*' | '.' | 'o'))?;
        let mut dots = Self { index, columns: vec![first], joined: Vec::new() };
        let mut has_line = false;
        for (column, character) in marks {
            if matches!(character, '-' | '_' | '=') {
                has_line = true;
            } else if character == dot && dots.columns.last() != Some(&(column - 1)) {
                dots.columns.push(column);
                dots.joined.push(std::mem::take(&mut has_line));
            } else {
                return None;
            }
        }
        (dots.columns.len() > 1 && !has_line).then_some(dots)
    }

    /// The dot that a line down in this column belongs to. In a wide box it may stand a little to one side.
    fn dot_at(&self, column: usize) -> Option<usize> {
        let width = self.columns[1] - self.columns[0];
        let (x, dot) = self.columns.iter().enumerate().min_by_key(|(_, dot)| dot.abs_diff(column))?;
        (dot.abs_diff(column) <= width / 4).then_some(x)
    }

    /// The box that this column passes through.
    fn box_at(&self, column: usize) -> Option<usize> {
        self.columns.windows(2).position(|pair| pair[0] < column && column < pair[1])
    }

    /// Moves the row so that its first dot is in this column.
    fn start_at(&mut self, start: usize) {
        let first = self.columns[0];
        self.columns.iter_mut().for_each(|column| *column = *column - first + start);
    }
}

pub fn read(rules: &Rules, drawing: &Drawing) -> Result<(Size, Setup), SetupError> {
    let rows = &drawing.rows;
    let mut dots: Vec<Dots> =
        rows.iter().enumerate().filter_map(|(index, row)| Dots::read(index, row)).collect();
    let [first, second, ..] = dots.as_mut_slice() else {
        return Err(SetupError::NotAPosition { example: rules.setups.example });
    };
    // Selecting or trimming a text takes the indentation from its first line alone.
    first.start_at(second.columns[0]);
    let (first, last) = (&dots[0], &dots[dots.len() - 1]);
    if let Some(outside) = rows[..first.index].iter().chain(&rows[last.index + 1..]).next() {
        return Err(outside.stray(&outside.text));
    }
    if let Some(odd) = dots.iter().find(|row| row.columns.len() != first.columns.len()) {
        let count = |row: &Dots| format!("line {} has {} dots", rows[row.index].number, row.columns.len());
        let fault = format!("{} and {}: draw every dot of the board", count(first), count(odd));
        return Err(SetupError::Unclear(fault));
    }

    let size = rules.drawn_size(first.joined.len(), dots.len() - 1)?;
    let mut board = Board { grid: Grid::new(size), setup: Setup::default(), letters: Vec::new() };
    for (y, above) in dots.iter().enumerate() {
        for x in (0..above.joined.len()).filter(|&x| above.joined[x]) {
            board.draw(2 * x + 1, 2 * y);
        }
        if let Some(below) = dots.get(y + 1) {
            for row in &rows[above.index + 1..below.index] {
                board.read_between(row, y, [above, below])?;
            }
        }
    }
    board.give_boxes(rules, drawing)?;
    Ok((size, board.setup))
}

struct Board {
    grid: Grid,
    setup: Setup,
    /// Each letter or digit in a box, with the number of that box.
    letters: Vec<(char, u8)>,
}

impl Board {
    /// Draws the line at this cell of the lattice.
    fn draw(&mut self, x: usize, y: usize) {
        self.setup.lines |= bit(self.grid.line_at(Point { x: x as u8, y: y as u8 }));
    }

    /// Reads a line of text that passes through row `y` of the boxes.
    fn read_between(&mut self, row: &Row, y: usize, [above, below]: [&Dots; 2]) -> Result<(), SetupError> {
        for (column, character) in row.text.chars().enumerate().filter(|&(_, character)| character != ' ') {
            let is_letter = character.is_ascii_alphanumeric() || !character.is_ascii();
            if character != '|' && !is_letter {
                return Err(row.stray(&character.to_string()));
            }
            let find = if is_letter { Dots::box_at } else { Dots::dot_at };
            match find(above, column).filter(|&x| find(below, column) == Some(x)) {
                Some(x) if is_letter => {
                    self.letters.push((character, y as u8 * self.grid.size().columns + x as u8));
                }
                Some(x) => self.draw(2 * x, 2 * y + 1),
                // The row's own number or letter.
                None if is_letter && column < below.columns[0] => {}
                None => {
                    return Err(SetupError::Unclear(format!(
                        "the \"{character}\" on line {} does not line up with the dots: use a fixed-width font, \
                         and keep every space",
                        row.number
                    )));
                }
            }
        }
        Ok(())
    }

    /// Each side must have one letter, and each box at most one.
    fn give_boxes(&mut self, rules: &Rules, drawing: &Drawing) -> Result<(), SetupError> {
        let mut letter_of: [Option<char>; 2] = [None; 2];
        for &(letter, place) in &self.letters {
            let word = letter.to_string();
            let seat = drawing.seat_named(&rules.setups, &word);
            let is_sole_letter = |seat: &Seat| *letter_of[*seat as usize].get_or_insert(letter) == letter;
            let Some(seat) = seat.filter(is_sole_letter).filter(|_| self.setup.owner(place).is_none()) else {
                return Err(SetupError::UnknownOwner(letter.to_ascii_uppercase()));
            };
            self.setup.give(place, seat);
        }
        Ok(())
    }
}
