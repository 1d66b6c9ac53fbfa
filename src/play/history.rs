//! A match as a setup and a list of moves. The board, the scores and the turn are derived by replaying it.

use serde::{Deserialize, Serialize};

use super::games::{AnyPosition, rules_of};
use crate::game::error::{Error, Result};
use crate::game::notation::MovesError;
use crate::game::setup::Setup;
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
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Replay", try_from = "Replay")]
pub struct History {
    position: AnyPosition,
    size: Size,
    setup: Setup,
    moves: Vec<Move>,
    movers: Vec<Seat>,
}

impl History {
    /// Replays moves that [`Rules::read_moves`] or another history has checked.
    pub fn new(rules: &'static Rules, size: Size, moves: &[Move]) -> Self {
        Self::from_setup(rules, size, Setup::default(), moves)
    }

    /// As [`History::new`], from a setup that [`Rules::read_setup`] gave for this size.
    pub fn from_setup(rules: &'static Rules, size: Size, setup: Setup, moves: &[Move]) -> Self {
        let mut position = AnyPosition::new(rules, size);
        position.game_mut().set_up(&setup);
        let mut history = Self { position, size, setup, moves: Vec::new(), movers: Vec::new() };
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

    /// What was on the board before the first move.
    pub fn setup(&self) -> Setup {
        self.setup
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

    /// This match, continued by a list of moves as people write it.
    pub fn followed_by(&self, text: &str) -> Result<Self, MovesError> {
        let mut position = self.position;
        let added = self.rules().play_moves(position.game_mut(), text)?;
        Ok(self.continued(&added))
    }

    /// This match, continued by moves that are known to be legal.
    pub fn continued(&self, moves: &[Move]) -> Self {
        Self::from_setup(self.rules(), self.size, self.setup, &[self.moves(), moves].concat())
    }

    /// The match as it stood after `ply` moves.
    pub fn at(&self, ply: usize) -> Self {
        Self::from_setup(self.rules(), self.size, self.setup, &self.moves[..ply])
    }

    /// The moves as a `position` attribute lists them.
    pub fn write(&self) -> String {
        crate::game::notation::write_moves(self.game(), self.moves())
    }

    /// The one-line form of the setup, unless the match began on the empty board.
    pub fn write_setup(&self) -> Option<String> {
        self.rules().write_setup(self.size, &self.setup)
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.setup == other.setup && self.moves == other.moves
    }
}

/// A history in a checkpoint: what it takes to play it again.
#[derive(Serialize, Deserialize)]
struct Replay {
    game: String,
    size: Size,
    setup: Option<String>,
    moves: Vec<Move>,
}

impl From<History> for Replay {
    fn from(history: History) -> Self {
        let setup = history.write_setup();
        Self { game: history.rules().tag.into(), size: history.size, setup, moves: history.moves }
    }
}

impl TryFrom<Replay> for History {
    type Error = Error;

    fn try_from(replay: Replay) -> Result<Self> {
        let rules = rules_of(&replay.game)?;
        let read = |text: &str| {
            rules
                .read_setup(Some(replay.size), text)
                .map_err(|cause| Error::bad_setting("setup", text, cause))
        };
        let setup =
            replay.setup.as_deref().map(read).transpose()?.map_or_else(Setup::default, |(_, setup)| setup);
        Ok(Self::from_setup(rules, replay.size, setup, &replay.moves))
    }
}
