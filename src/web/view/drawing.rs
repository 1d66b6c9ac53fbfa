//! Puts the shapes of `picture::geometry` on the board, as inline SVG in `currentColor`.
//!
//! A browser's automatic dark mode, Dark Reader and html2canvas all repaint a page, and each loses a shape that is made
//! of backgrounds, borders or outlines. They treat SVG as they treat text.

use super::node::Node;
use crate::game::Point;
use crate::picture::geometry::{CELL, Shape, Spot};

/// The middle of a drawing that covers one box or square.
pub const MIDDLE: Spot = Spot { x: CELL / 2, y: CELL / 2 };

/// A length as a percentage of `whole`, to one decimal place.
fn percentage(length: i32, whole: i32) -> String {
    let tenths = 1000 * length / whole;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

impl Node {
    /// Stands it at this point of the lattice, in a layer of the board.
    pub fn place(&mut self, Point { x, y }: Point) -> &mut Self {
        self.style("grid-area", format!("{}/{}", y + 1, x + 1))
    }

    pub fn svg(&mut self, class: &'static str) -> &mut Self {
        self.child("svg", class).unspoken()
    }

    /// Draws `shapes` in this SVG element, in the units of its `viewBox`.
    pub fn shapes(&mut self, shapes: &[Shape]) -> &mut Self {
        self.draw_shapes(shapes, |length| length.to_string())
    }

    /// Draws `shapes` in this square SVG element, whose side stands for `side` units.
    ///
    /// A `viewBox` would scale the strokes too, and a page may give their width in pixels.
    pub fn shapes_across(&mut self, side: i32, shapes: &[Shape]) -> &mut Self {
        self.draw_shapes(shapes, |length| percentage(length, side))
    }

    /// Covers this SVG element with its colour, so that the box round it decides the shape.
    #[cfg(feature = "dots")]
    pub fn flood(&mut self) -> &mut Self {
        self.shapes_across(
            CELL,
            &[Shape::Rectangle { centre: MIDDLE, width: CELL, height: CELL, rounding: 0 }],
        )
    }

    fn draw_shapes(&mut self, shapes: &[Shape], write: impl Fn(i32) -> String) -> &mut Self {
        for (index, shape) in shapes.iter().enumerate() {
            let node = self.item(index, shape.tag(), "shape");
            for (name, length) in shape.attributes() {
                node.set(name, write(length));
            }
        }
        self.keep(shapes.len())
    }
}
