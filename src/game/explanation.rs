//! Why a move was a mistake, in a form that a sentence and a drawing can be made from.

use serde::{Deserialize, Serialize};

use super::geometry::Move;

/// What `Task::Explain` finds.
///
/// ```
/// use pencil_games::game::{Game, Move, rng::Rng, search::Task};
/// use pencil_games::tictactoe::Position;
///
/// let position = [0, 4, 8].into_iter().fold(Position::new(3), |position, square| position.after(Move(square)));
/// let mut search = position.search(Task::Explain { played: Move(2), better: Move(1) }, Rng::new(0, 0));
/// search.finish();
/// assert_eq!(search.explanation().unwrap().code, "allowed-fork");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Stable. Its sentence is the game's message `why.<code>`.
    pub code: String,
    /// What the sentence counts, if anything: after the move that was played, and after the better one.
    pub numbers: Option<[u8; 2]>,
    /// The play that the sentence speaks of, starting with the move that was played, and with the better one. Either
    /// is empty where the sentence looks no further than the move.
    ///
    /// In dots and boxes each line stops where a long chain or a loop is about to be opened, so the long chains of the
    /// position there are the ones to draw. In tic-tac-toe a line runs to the winning row.
    pub lines: [Vec<Move>; 2],
}

impl Explanation {
    /// A reason that can be seen from the move alone.
    pub fn plain(code: &str) -> Self {
        Self { code: code.into(), numbers: None, lines: [Vec::new(), Vec::new()] }
    }
}
