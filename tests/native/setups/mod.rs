//! Positions with no history: how they are read, searched, recorded and brought in from other programs.

mod drawings;
mod importing;
mod reading;
mod records;
mod searching;

use pencil_games::dots::grid::Grid;
use pencil_games::game::rng::Rng;
use pencil_games::game::setup::Setup;
use pencil_games::game::{Rules, Seat};
use pencil_games::play::history::History;

use crate::support::{DOTS, TICTACTOE};

/// An empty `size` gives none.
pub fn try_setup(rules: &'static Rules, size: &str, text: &str) -> Result<History, String> {
    let (size, setup) =
        rules.read_setup(rules.read_size(size).ok(), text).map_err(|cause| cause.to_string())?;
    Ok(History::from_setup(rules, size, setup, &[]))
}

/// Any lines, with `left` undrawn, any owners for the closed boxes, and either side to move.
pub fn random_boxes(size: &str, left: usize, rng: &mut Rng) -> History {
    let grid = Grid::new(DOTS.read_size(size).unwrap());
    let mut lines: Vec<u8> = (0..grid.line_count()).collect();
    rng.shuffle(&mut lines);
    let mut setup = Setup { turn: rng.pick(&Seat::BOTH), ..Setup::default() };
    setup.lines = lines[left..].iter().map(|line| 1 << line).sum();
    for id in grid.boxes() {
        if grid.sides(id) & !setup.lines == 0 {
            setup.give(id.0, rng.pick(&Seat::BOTH));
        }
    }
    History::from_setup(DOTS, grid.size(), setup, &[])
}

/// Any marks that make no row, with `left` squares free, and either side to move.
pub fn random_squares(size: &str, left: usize, rng: &mut Rng) -> History {
    let size = TICTACTOE.read_size(size).unwrap();
    loop {
        let mut squares: Vec<u8> = (0..size.columns * size.rows).collect();
        rng.shuffle(&mut squares);
        let mut setup = Setup::default();
        for &square in &squares[left..] {
            setup.give(square, rng.pick(&Seat::BOTH));
        }
        let with_turn = |turn| History::from_setup(TICTACTOE, size, Setup { turn, ..setup }, &[]);
        if Seat::BOTH.iter().all(|&turn| !with_turn(turn).status().is_over()) {
            return with_turn(rng.pick(&Seat::BOTH));
        }
    }
}

/// An unfinished setup of either game, on any board.
pub fn random_setup(rng: &mut Rng) -> History {
    if rng.below(2) == 0 {
        random_boxes(rng.pick(&["2", "3x2", "2x5", "4", "7"]), 1 + rng.below(11), rng)
    } else {
        random_squares(rng.pick(&["3", "4", "5"]), 3 + rng.below(6), rng)
    }
}
