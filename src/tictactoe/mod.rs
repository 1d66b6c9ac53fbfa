//! Tic-tac-toe.

mod analysis;
mod defence;
mod drawing;
mod explain;
mod forcing;
mod minimax;
mod notation;
mod puzzle;
mod reason;
pub mod rules;
mod setup;
pub mod strategies;
mod threats;

pub use rules::Position;

use crate::game::error::Result;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Search, Task};
use crate::game::setup::Setup;
use crate::game::{Game, Move, Point, Rules, Seat, Status};

pub static RULES: Rules = Rules {
    tag: "tic-tac-toe",
    strategies: &["easy", "medium", "unbeatable"],
    levels: 0,
    ideas: &puzzle::IDEAS,
    ideas_shown: puzzle::ideas_shown,
    sides: (3, 5),
    allows_rectangles: false,
    points_per_move: 1,
    keeps_score: false,
    guards_matches: false,
    setups: setup::SETUPS,
    read_drawing: drawing::read,
    check_setup: setup::check,
    start: |size| Box::new(Position::new(size.columns)),
};

impl Game for Position {
    fn status(&self) -> Status {
        self.status()
    }

    fn score(&self, seat: Seat) -> u8 {
        (self.status() == Status::Won(seat)).into()
    }

    fn move_count(&self) -> u8 {
        self.side() * self.side()
    }

    fn owner(&self, square: Move) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.marks(seat) & rules::bit(square) != 0)
    }

    fn set_up(&mut self, setup: &Setup) {
        *self = Self::from_setup(self.side(), setup);
    }

    fn apply(&mut self, square: Move) -> Result<()> {
        self.play(square).map(|next| *self = next)
    }

    fn read(&self, text: &str) -> Result<Move> {
        notation::read(self, text)
    }

    fn write(&self, square: Move) -> String {
        self.point(square).name()
    }

    fn centre(&self, square: Move) -> Point {
        let Point { x, y } = self.point(square);
        Point { x: 2 * x + 1, y: 2 * y + 1 }
    }

    fn reason(&self, square: Move) -> &'static str {
        reason::reason(self, square)
    }

    fn why_mistake(&self, played: Move, better: Move) -> Option<&'static str> {
        reason::why_mistake(self, played, better)
    }

    fn search(&self, task: Task, mut rng: Rng) -> Box<dyn Search> {
        Box::new(match task {
            Task::Choose(0) => Finding::unproven(strategies::easy(self, &mut rng)),
            Task::Choose(1) => Finding::unproven(strategies::medium(self, &mut rng)),
            Task::Defend => return Box::new(defence::Defence::new(self, rng)),
            Task::Puzzle(order) => return Box::new(puzzle::Setter::new(RULES.tag, self.side(), order)),
            Task::Explain { played, better } => {
                return Box::new(explain::Explainer::new(self, played, better));
            }
            // There is no judgement to ask, and every proof is quick.
            Task::Estimate(square) => Finding::unproven(square),
            _ if self.side() > 3 => {
                return Box::new(analysis::Analysis::new(self, matches!(task, Task::Analyze), &mut rng));
            }
            Task::Analyze => return Box::new(minimax::findings(self)),
            _ => minimax::finding(self, minimax::best(self, &mut rng)),
        })
    }
}
