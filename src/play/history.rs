//! A match as a list of moves. The board, the scores and the turn are derived by replaying it.

use super::games::AnyPosition;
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
#[derive(Clone)]
pub struct History {
    position: AnyPosition,
    size: Size,
    moves: Vec<Move>,
    movers: Vec<Seat>,
}

impl History {
    /// Replays moves that [`Rules::read_moves`] or another history has checked.
    pub fn new(rules: &'static Rules, size: Size, moves: &[Move]) -> Self {
        let position = AnyPosition::new(rules, size);
        let mut history = Self { position, size, moves: Vec::new(), movers: Vec::new() };
        for &at in moves {
            assert!(history.play(at).is_ok(), "the moves were checked");
        }
        history
    }

    pub fn rules(&self) -> &'static Rules {
        self.position.rules()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn game(&self) -> &dyn Game {
        self.position.game()
    }

    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    pub fn status(&self) -> Status {
        self.game().status()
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
        let mover = self.status().turn().unwrap_or_default();
        self.position.game_mut().apply(at)?;
        self.moves.push(at);
        self.movers.push(mover);
        Ok(())
    }

    /// The match as it stood after `ply` moves.
    pub fn at(&self, ply: usize) -> Self {
        Self::new(self.rules(), self.size, &self.moves[..ply])
    }

    /// The moves as a `position` attribute lists them.
    pub fn write(&self) -> String {
        crate::game::notation::write_moves(self.game(), self.moves())
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.moves == other.moves
    }
}
