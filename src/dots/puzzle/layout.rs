//! A quick view of a board for a greedy player, who needs only the undrawn lines.
//!
//! One puzzle can take a hundred thousand greedy matches, which is too many to play on a `Position`.

use crate::game::Move;
use crate::grid::{Grid, Lines, bit, each};

/// Here a box is the set of its four sides, and the outside of the board is the empty set.
pub struct Layout {
    pub grid: Grid,
    boxes: Vec<Lines>,
    /// By line.
    beside: Vec<[Lines; 2]>,
}

/// The lines that a greedy player looks for first.
#[derive(Clone, Copy)]
pub struct Options {
    pub captures: Lines,
    pub safe: Lines,
}

impl Layout {
    pub fn new(grid: Grid) -> Self {
        let beside = |line| {
            let mut boxes = grid.beside(line).map(|id| grid.sides(id));
            [(); 2].map(|()| boxes.next().unwrap_or(0))
        };
        let boxes = grid.boxes().map(|id| grid.sides(id)).collect();
        Self { grid, boxes, beside: each(grid.all_lines()).map(beside).collect() }
    }

    pub fn beside(&self, line: Move) -> [Lines; 2] {
        self.beside[usize::from(line.0)]
    }

    /// How many of the boxes beside a line have so many sides undrawn, which must be at least one.
    pub fn count_beside(&self, undrawn: Lines, line: Move, open_sides: u32) -> usize {
        self.beside(line).into_iter().filter(|sides| (sides & undrawn).count_ones() == open_sides).count()
    }

    pub fn options(&self, undrawn: Lines) -> Options {
        let mut options = Options { captures: 0, safe: undrawn };
        for open in self.boxes.iter().map(|sides| sides & undrawn) {
            let count = open.count_ones();
            if count <= 2 {
                options.safe &= !open;
            }
            if count == 1 {
                options.captures |= open;
            }
        }
        options
    }

    /// How many boxes a line gives away, where none is on offer yet. The count stops once it is past `most`.
    pub fn gift(&self, undrawn: Lines, line: Move, most: u8) -> u8 {
        let (mut rest, mut given) = (undrawn & !bit(line), 0);
        for mut sides in self.beside(line) {
            while (sides & rest).is_power_of_two() && given <= most {
                let [one, other] = self.beside[(sides & rest).trailing_zeros() as usize];
                rest &= !sides;
                sides = if one == sides { other } else { one };
                // The last line of a loop finishes the boxes on both its sides.
                given += 1 + u8::from(sides != 0 && sides & rest == 0);
            }
        }
        given
    }

    /// What a greedy player chooses among: the captures, or else the lines that give away the fewest boxes.
    pub fn greedy_lines(&self, undrawn: Lines, options: Options) -> Lines {
        if options.captures != 0 {
            return options.captures;
        }
        if options.safe != 0 {
            return options.safe;
        }
        let (mut fewest, mut lines) = (u8::MAX, 0);
        for line in each(undrawn) {
            let given = self.gift(undrawn, line, fewest);
            if given < fewest {
                fewest = given;
                lines = 0;
            }
            if given == fewest {
                lines |= bit(line);
            }
        }
        lines
    }
}
