//! A picture's dots, lines and boxes.

use super::canvas::Canvas;
use super::geometry::{CELL, DOT_RADIUS, LETTER_SIZE, LINE_WIDTH, Shape, Spot, cell_centre, dots, pip};
use super::theme::Theme;
use crate::dots::Position;
use crate::dots::grid::each;
use crate::game::{Move, Point, Seat};

/// Diagonal lines across the box with this middle.
fn hatching(centre: Spot) -> impl Iterator<Item = Shape> {
    const STEP: usize = 20;
    let corner = centre.moved(-CELL / 2, -CELL / 2);
    (0..2 * CELL).step_by(STEP).skip(1).map(move |sum| {
        let (near, far) = ((sum - CELL).max(0), sum.min(CELL));
        Shape::Line { from: corner.moved(near, far), to: corner.moved(far, near) }
    })
}

fn draw_boxes(canvas: &mut Canvas, position: &Position, theme: Theme) {
    let (grid, palette) = (position.grid(), theme.palette());
    for id in grid.boxes() {
        let Some(seat) = position.box_owner(id) else { continue };
        let centre = Spot::from(cell_centre(grid.corner(id)));
        let square = Shape::Rectangle { centre, width: CELL, height: CELL, rounding: 0 };
        canvas.fill(palette.tints[seat as usize], [square]);
        if theme == Theme::Ink && seat == Seat::Second {
            canvas.stroke(palette.text, 1, hatching(centre));
            canvas.fill(palette.paper, [Shape::Circle { centre, radius: LETTER_SIZE * 6 / 10 }]);
        }
        canvas.text(palette.text, LETTER_SIZE, centre, ["1", "2"][seat as usize]);
    }
}

pub fn draw(canvas: &mut Canvas, position: &Position, newest: Option<Move>, theme: Theme) {
    let (grid, palette) = (position.grid(), theme.palette());
    let segment = |line: Move| {
        let [from, to] = grid.ends(line).map(|Point { x, y }| Spot::from(Point { x: 2 * x, y: 2 * y }));
        Shape::Line { from, to }
    };
    let drawn_by =
        |owner: Option<Seat>| each(position.drawn()).filter(move |&line| position.line_owner(line) == owner);

    draw_boxes(canvas, position, theme);
    // In black, specks as large as the grey ones would compete with a pencil's lines.
    canvas.dotted(
        palette.guide,
        if theme == Theme::Ink { 1 } else { 2 },
        5,
        each(position.undrawn()).map(segment),
    );
    canvas.stroke(palette.text, LINE_WIDTH + 5, newest.map(segment));
    canvas.stroke(palette.muted, LINE_WIDTH, drawn_by(None).map(segment));
    for seat in Seat::BOTH {
        canvas.stroke(palette.sides[seat as usize], LINE_WIDTH, drawn_by(Some(seat)).map(segment));
    }
    canvas.fill(palette.paper, drawn_by(Some(Seat::Second)).map(|line| pip(grid.centre(line).into())));
    canvas.fill(
        palette.text,
        dots(grid.size()).map(|dot| Shape::Circle { centre: dot.into(), radius: DOT_RADIUS }),
    );
}
