//! What each game adds to the view.

use super::foresight::Foreseen;
use super::node::Node;
use super::scene::Scene;
use crate::game::{Move, Seat};

/// How a line or square stands on the board on show.
#[derive(Clone, Copy)]
pub struct MoveLook {
    pub at: Move,
    /// A line of a `setup` is not free, and yet has no owner.
    pub is_free: bool,
    pub owner: Option<Seat>,
    pub is_newest: bool,
    /// Whether a hint or a review points at it.
    pub is_suggested: bool,
    /// Its place in the play that the reason for a mistake speaks of.
    #[cfg_attr(not(feature = "tictactoe"), allow(dead_code, reason = "only a square shows its number"))]
    pub foreseen: Option<Foreseen>,
}

impl MoveLook {
    /// The part names of what is drawn for the move, such as `stroke one newest`.
    pub fn parts(self, scene: &Scene, name: &str) -> String {
        let side = match self.owner {
            Some(seat) => scene.side(seat),
            None if self.is_free => "free",
            None => "neutral",
        };
        format!("{name} {side}{}", if self.is_newest { " newest" } else { "" })
    }
}

/// Draws and describes one position of one game.
pub trait Artist {
    /// The part name of a move's button.
    fn part(&self) -> &'static str;

    /// Draws a move in the child `face` of its button, and returns the button's accessible name.
    fn draw_move(&self, scene: &Scene, button: &mut Node, look: MoveLook) -> String;

    /// Draws the layers of the board that hold no moves.
    fn draw_rest(&self, scene: &Scene, surface: &mut Node);

    /// What to tell a screen reader of the score or the winning row.
    fn summary(&self, scene: &Scene) -> Option<String>;
}
