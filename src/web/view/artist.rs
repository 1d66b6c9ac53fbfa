//! What each game adds to the view, and the helpers that both draw with.

use super::node::Node;
use super::scene::Scene;
use crate::game::{Move, Point};

/// Draws and describes one position of one game.
pub trait Artist {
    /// The part name of a move's button.
    fn part(&self) -> &'static str;

    /// Where the columns and rows are named: on the lattice's even cells or its odd ones.
    fn first_coordinate(&self) -> u8;

    /// Draws the inside of a move's button, and returns its accessible name.
    fn draw_move(&self, scene: &Scene, button: &mut Node, at: Move) -> String;

    /// Draws whatever is not a move.
    fn draw_rest(&self, scene: &Scene, board: &mut Node);

    /// What to tell a screen reader of the score or the winning row.
    fn summary(&self, scene: &Scene) -> Option<String>;
}

pub fn place(node: &mut Node, Point { x, y }: Point) -> &mut Node {
    node.style("grid-area", format!("{}/{}", y + 1, x + 1))
}

/// Whether a place on the lattice is a line `across`, a line `down`, or a `cell`.
pub fn shape(Point { x, y }: Point) -> &'static str {
    match (x % 2, y % 2) {
        (1, 0) => "across",
        (0, 1) => "down",
        _ => "cell",
    }
}

/// The part names of something that a seat may own, such as `stroke one newest`.
pub fn parts(scene: &Scene, name: &str, at: Move) -> String {
    let side = scene.shown.game().owner(at).map_or("free", |seat| scene.side(seat));
    let newest = if scene.shown.moves().last() == Some(&at) { " newest" } else { "" };
    format!("{name} {side}{newest}")
}
