//! A match as a list of moves. The board, the scores and the turn are derived by replaying it.

use crate::game::error::Result;
use crate::game::{Game, Move, Rules, Seat, Size, Status};

/// ```
/// use pencil_games::game::{Seat, Size, Status};
/// use pencil_games::{play::history::History, tictactoe::RULES};
///
/// let moves = RULES.read_moves(Size::square(3), "a1 a2 b1 b2 c1").unwrap();
/// let history = History::new(&RULES, Size::square(3), &moves);
/// assert_eq!(history.status(), Status::Won(Seat::First));
/// assert_eq!(history.at(2).write(), "a1 a2");
/// ```
pub struct History {
    rules: &'static Rules,
    size: Size,
    moves: Vec<Move>,
    movers: Vec<Seat>,
    game: Box<dyn Game>,
}

impl History {
    /// Replays moves that [`Rules::read_moves`] or another history has checked.
    pub fn new(rules: &'static Rules, size: Size, moves: &[Move]) -> Self {
        let mut history =
            Self { rules, size, moves: Vec::new(), movers: Vec::new(), game: (rules.start)(size) };
        for &at in moves {
            let played = history.play(at);
            debug_assert!(played.is_ok());
        }
        history
    }

    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who made each move. In dots and boxes the seats do not simply alternate.
    pub fn movers(&self) -> &[Seat] {
        &self.movers
    }

    /// Who is to move after `ply` moves, unless that is the end.
    pub fn mover_at(&self, ply: usize) -> Option<Seat> {
        self.movers.get(ply).copied().or(self.status().turn())
    }

    pub fn play(&mut self, at: Move) -> Result<()> {
        let mover = self.status().turn();
        self.game.apply(at)?;
        self.moves.push(at);
        self.movers.extend(mover);
        Ok(())
    }

    /// The match as it stood after `ply` moves.
    pub fn at(&self, ply: usize) -> Self {
        Self::new(self.rules, self.size, &self.moves[..ply])
    }

    /// The moves as a `position` attribute lists them.
    pub fn write(&self) -> String {
        crate::game::notation::write_moves(self.game(), &self.moves)
    }
}

impl Clone for History {
    fn clone(&self) -> Self {
        self.at(self.moves.len())
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.moves == other.moves
    }
}
