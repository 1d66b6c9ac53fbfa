//! The play that the reason for a mistake speaks of, which the board shows faintly.

use super::scene::Scene;
use super::screen::Branch;
use crate::game::{Move, Seat};
use crate::play::history::History;

/// A move that is yet to come in the play on show.
#[derive(Clone, Copy)]
pub struct Foreseen {
    /// The move that follows the played or the better one is number 1.
    #[cfg_attr(not(feature = "tictactoe"), allow(dead_code, reason = "only a square shows its number"))]
    pub number: usize,
    pub mover: Seat,
}

pub struct Foresight {
    /// The match up to the mistake, and then the whole of the play.
    pub end: History,
    /// The index of the mistake, or of the better move in its place.
    index: usize,
    /// The mistake, while the play starts with the better move.
    pub undone: Option<Move>,
}

/// The play after one of the two moves, starting with that move. It is empty where the reason does not look ahead.
pub fn line<'a>(scene: &'a Scene, branch: Branch) -> &'a [Move] {
    let session = scene.session;
    let explanation =
        session.better_move_on_show().and_then(|_| session.explanation(session.shown_ply() - 1));
    explanation.map_or(&[], |explanation| &explanation.lines[branch as usize])
}

/// The branch on the board. **Chains** is about the position itself, so it hides both.
pub fn branch(scene: &Scene) -> Option<Branch> {
    let chosen = scene.screen.branch?;
    (!scene.screen.shows_chains && !line(scene, chosen).is_empty()).then_some(chosen)
}

impl Foresight {
    pub fn on_show(scene: &Scene) -> Option<Self> {
        let branch = branch(scene)?;
        let (&mistake, before) = scene.shown.moves().split_last()?;
        Some(Self {
            end: scene.shown.at(before.len()).continued(line(scene, branch)),
            index: before.len(),
            undone: (branch == Branch::Better).then_some(mistake),
        })
    }

    pub fn of(&self, at: Move) -> Option<Foreseen> {
        let number = 1 + self.end.moves()[self.index + 1..].iter().position(|&next| next == at)?;
        Some(Foreseen { number, mover: self.end.movers()[self.index + number] })
    }
}
