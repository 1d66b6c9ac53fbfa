//! Dots and boxes.

pub mod book;
pub mod chains;
mod drawing;
mod effect;
pub mod expert;
mod explain;
pub mod grid;
pub mod ladder;
mod mistake;
pub mod notation;
pub mod puzzle;
mod reason;
mod rules;
mod setup;
pub mod solver;
pub mod strategies;

pub use rules::Position;

use pencil_games_game as game;

use crate::game::error::Result;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search, Task};
use crate::game::setup::Setup;
use crate::game::{Game, Move, Point, Rules, Seat, Status};

pub static RULES: Rules = Rules {
    tag: "dots-and-boxes",
    strategies: &["casual", "calm", "crafty", "expert"],
    levels: 10,
    ideas: puzzle::Idea::NAMES,
    ideas_shown: puzzle::ideas_shown,
    sides: (2, 7),
    allows_rectangles: true,
    points_per_move: 2,
    keeps_score: true,
    guards_matches: true,
    setups: setup::SETUPS,
    read_drawing: drawing::read,
    check_setup: setup::check,
    start: |size| Box::new(Position::new(size)),
};

impl Game for Position {
    fn status(&self) -> Status {
        self.status()
    }

    fn score(&self, seat: Seat) -> u8 {
        self.score(seat)
    }

    fn move_count(&self) -> u8 {
        self.grid().line_count()
    }

    fn owner(&self, line: Move) -> Option<Seat> {
        self.line_owner(line)
    }

    fn is_free(&self, line: Move) -> bool {
        self.drawn() & grid::bit(line) == 0
    }

    fn taken_boxes(&self) -> Vec<(Point, Seat)> {
        let grid = self.grid();
        grid.boxes().filter_map(|id| Some((grid.corner(id), self.box_owner(id)?))).collect()
    }

    fn set_up(&mut self, setup: &Setup) {
        *self = Self::from_setup(self.grid().size(), setup);
    }

    fn apply(&mut self, line: Move) -> Result<()> {
        self.play(line).map(|next| *self = next)
    }

    fn read(&self, text: &str) -> Result<Move> {
        notation::read(self.grid(), text)
    }

    fn write(&self, line: Move) -> String {
        notation::write(self.grid(), line)
    }

    fn centre(&self, line: Move) -> Point {
        self.grid().centre(line)
    }

    fn captures(&self, line: Move) -> Vec<String> {
        self.finished_by(line).map(|id| self.grid().corner(id).name()).collect()
    }

    fn reason(&self, line: Move) -> &'static str {
        reason::reason(self, line)
    }

    fn why_mistake(&self, played: Move, better: Move) -> Option<&'static str> {
        mistake::why(self, played, better)
    }

    fn last_captures(&self) -> Option<Vec<Move>> {
        let (rest, lines) = self.after_captures();
        (rest.undrawn() == 0 && !lines.is_empty()).then_some(lines)
    }

    fn shares(&self) -> u8 {
        expert::shares(self)
    }

    fn search(&self, task: Task, mut rng: Rng) -> Box<dyn Search> {
        let strategy = match task {
            Task::Choose(0) => strategies::casual,
            Task::Choose(1) => strategies::calm,
            Task::Choose(2) => strategies::crafty,
            Task::Ladder(level) => return ladder::search(self, level, rng),
            Task::Defend => return Box::new(puzzle::defend(self, rng)),
            Task::Puzzle(order) => return Box::new(puzzle::make(RULES.tag, self.grid().size(), order)),
            Task::Explain { played, better } => return Box::new(explain::explain(self, played, better)),
            _ => return Box::new(expert::search(self, task, rng)),
        };
        Box::new(Finding::unproven(strategy(self, &mut rng)))
    }
}
