//! A picture's squares, noughts and crosses.

use super::canvas::Canvas;
use super::geometry::{MARK_WIDTH, Spot, cross, nought, strike, tile};
use super::theme::Theme;
use crate::game::{Game, Move, Seat};
use crate::tictactoe::Position;
use crate::tictactoe::rules::{bit, each, ends};

pub fn draw(canvas: &mut Canvas, position: &Position, newest: Option<Move>, theme: Theme) {
    let (palette, winning) = (theme.palette(), position.winning_squares());
    let centre = |square: Move| Spot::from(position.centre(square));
    let squares = || (0..position.move_count()).map(Move);

    canvas.fill(palette.paper, squares().map(centre).map(tile));
    canvas.fill(palette.win, each(winning).map(centre).map(tile));
    canvas.stroke(palette.border, 1, squares().map(centre).map(tile));
    canvas.stroke(palette.text, 3, newest.map(centre).map(tile));

    // A black line as thick as the black marks would hide their shapes.
    let width = if theme == Theme::Ink { MARK_WIDTH / 3 } else { MARK_WIDTH };
    let strikes = position.winning_rows().map(ends).map(|[from, to]| strike(centre(from), centre(to)));
    canvas.stroke(palette.strike, width, strikes);

    for square in squares() {
        let Some(seat) = position.owner(square) else { continue };
        let colour = if winning & bit(square) != 0 { palette.on_win } else { palette.sides[seat as usize] };
        let shapes = if seat == Seat::First { cross(centre(square)) } else { nought(centre(square)) };
        canvas.stroke(colour, MARK_WIDTH, shapes);
    }
}
