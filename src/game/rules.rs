//! What both games implement.

use super::error::Result;
use super::geometry::{Move, Point, Size};
use super::goal::Difficulty;
use super::puzzle::Ideas;
use super::rng::Rng;
use super::search::{Search, Task};
use super::seat::{Seat, Status};
use super::setup::{Drawing, Setup, SetupError, SetupWords};

type ReadDrawing = fn(&Rules, &Drawing) -> Result<(Size, Setup), SetupError>;

/// The facts about a game that hold before there is a board.
///
/// ```
/// use pencil_games::dots::RULES;
///
/// let board = (RULES.start)(RULES.read_size("3x2").unwrap());
/// assert_eq!(board.move_count(), 17);
/// assert!(RULES.read_size("8").is_err());
/// ```
pub struct Rules {
    pub tag: &'static str,
    /// Weakest first. The second is the default.
    pub strategies: &'static [&'static str],
    /// How many levels [`Task::Ladder`] has, or 0 where the game has no ladder.
    pub levels: u8,
    /// Every code that a puzzle's `idea` can have.
    pub ideas: &'static [&'static str],
    /// The ideas of the puzzles that a board gets at a difficulty. There is at least one.
    pub ideas_shown: fn(Size, Difficulty) -> Ideas,
    /// The shortest and the longest side of a board.
    pub sides: (u8, u8),
    pub allows_rectangles: bool,
    /// How many points a move names: two dots, or one square.
    pub points_per_move: usize,
    /// Whether there is a running score.
    pub keeps_score: bool,
    /// Whether a match is long enough that abandoning it asks first.
    pub guards_matches: bool,
    pub setups: SetupWords,
    /// The board that a drawing shows. The size is not yet checked, and the turn is not yet set.
    pub read_drawing: ReadDrawing,
    /// Refuses an impossible setup. Otherwise it gives the seat to move, which the text may have named.
    pub check_setup: fn(Size, &Setup, Option<Seat>) -> Result<Seat, SetupError>,
    /// The empty board, for a size that [`Rules::read_size`] accepts.
    pub start: fn(Size) -> Box<dyn Game>,
}

/// A position in either game.
///
/// It is used as a trait object so that the script with both games holds one copy of all the code above it.
///
/// ```
/// use pencil_games::{game::{Game, Size}, tictactoe::RULES};
///
/// let mut game: Box<dyn Game> = (RULES.start)(Size::square(3));
/// for square in ["a1", "b2", "b1"] {
///     game.apply(game.read(square).unwrap()).unwrap();
/// }
/// let [played, better] = ["a3", "c1"].map(|square| game.read(square).unwrap());
/// assert_eq!(game.reason(better), "blocks");
/// assert_eq!(game.why_mistake(played, better), Some("missed-block"));
/// ```
pub trait Game {
    fn status(&self) -> Status;

    fn score(&self, seat: Seat) -> u8;

    /// How many lines or squares the board has.
    fn move_count(&self) -> u8;

    /// Who drew this line or marked this square. A line of a [`Setup`] has no owner, and yet is not free.
    fn owner(&self, at: Move) -> Option<Seat>;

    fn is_free(&self, at: Move) -> bool {
        self.owner(at).is_none()
    }

    /// The top-left dot and the owner of each box that has been taken, in reading order.
    fn taken_boxes(&self) -> Vec<(Point, Seat)> {
        Vec::new()
    }

    /// Replaces all that is on the board with a setup that [`Rules::read_setup`] gave for its size.
    fn set_up(&mut self, setup: &Setup);

    /// Makes a move for the player on turn, or refuses it and changes nothing.
    fn apply(&mut self, at: Move) -> Result<()>;

    /// Reads a move that is on this board, free or not.
    fn read(&self, text: &str) -> Result<Move>;

    fn write(&self, at: Move) -> String;

    /// The middle of a line or square, on a lattice where neighbours in a row or column are two apart.
    fn centre(&self, at: Move) -> Point;

    fn centres(&self) -> Vec<Point> {
        (0..self.move_count()).map(|index| self.centre(Move(index))).collect()
    }

    /// The names of the boxes that a legal move would finish.
    fn captures(&self, _at: Move) -> Vec<String> {
        Vec::new()
    }

    /// A stable code for something that is true of a legal move, to explain a hint.
    fn reason(&self, at: Move) -> &'static str;

    /// A stable code for what is wrong with `played`, which must be proven worse than `better`. There is none where
    /// the game has no simple idea that is true of the two moves. [`Task::Explain`] looks further.
    fn why_mistake(&self, played: Move, better: Move) -> Option<&'static str>;

    /// The rest of an unfinished match, if it is only the player on turn taking boxes.
    fn last_captures(&self) -> Option<Vec<Move>> {
        None
    }

    /// Into how many shares [`Task::Improve`] is best split here. There is one unless the proof looks slow.
    fn shares(&self) -> u8 {
        1
    }

    /// Starts a search of this unfinished position.
    fn search(&self, task: Task, rng: Rng) -> Box<dyn Search>;

    fn legal_moves(&self) -> Vec<Move> {
        if self.status().is_over() {
            return Vec::new();
        }
        (0..self.move_count()).map(Move).filter(|&at| self.is_free(at)).collect()
    }
}
