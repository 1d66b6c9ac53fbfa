//! Where a key moves the focus on a board.

use super::geometry::Move;
use super::rules::Game;

/// The line or square that `key`, as a browser names it, leads to. It is `from` where there is nowhere to go.
///
/// An arrow keeps to the row or column while it can, and that never leads from a horizontal line to a vertical one.
/// So at the edge it takes the nearest line off the row, and with `turns` it does so anywhere.
///
/// ```
/// use pencil_games::{game::{Move, navigation::step}, tictactoe::Position};
///
/// assert_eq!(step(&Position::new(3), Move(1), "ArrowDown", false), Move(4));
/// ```
pub fn step(game: &dyn Game, from: Move, key: &str, turns: bool) -> Move {
    let (across, down) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        "Home" => return Move(0),
        "End" => return Move(game.move_count() - 1),
        _ => return from,
    };
    let origin = game.centre(from);
    let (mut nearest, mut least) = (from, i32::MAX);
    for at in (0..game.move_count()).map(Move) {
        let centre = game.centre(at);
        let (x, y) = (i32::from(centre.x) - i32::from(origin.x), i32::from(centre.y) - i32::from(origin.y));
        let (ahead, aside) = (across * x + down * y, across * y + down * x);
        let distance = ahead + aside.abs() + if aside == 0 || turns { 0 } else { 100 };
        // Of two that are equally near, opposite arrows take opposite ones, so that each undoes the other.
        let rank = 100 * distance - aside;
        if ahead > 0 && rank < least {
            nearest = at;
            least = rank;
        }
    }
    nearest
}
