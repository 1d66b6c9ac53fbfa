//! A picture in words, for someone who cannot see it. They are enough to set the position up again.

use crate::game::{Game, Move, Point, Seat, Status};
use crate::play::games::AnyPosition;
use crate::play::history::History;
use crate::play::marks::Mark;

pub fn title(history: &History) -> &'static str {
    if history.rules().keeps_score { "Dots and boxes" } else { "Tic-tac-toe" }
}

/// `Heading: a, b.`, or nothing for an empty list.
fn listing(heading: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    (!items.is_empty()).then(|| format!("{heading}: {}.", items.join(", ")))
}

fn moves(game: &dyn Game) -> impl Iterator<Item = Move> {
    (0..game.move_count()).map(Move)
}

fn owned(game: &dyn Game, seat: Seat) -> impl Iterator<Item = String> {
    moves(game).filter(move |&at| game.owner(at) == Some(seat)).map(|at| game.write(at))
}

#[cfg(feature = "dots")]
fn lines_and_boxes(position: &crate::dots::Position) -> Vec<Option<String>> {
    let grid = position.grid();
    let neutral =
        crate::dots::grid::each(position.drawn()).filter(|&line| position.line_owner(line).is_none());
    let mut lists = vec![listing("Lines already drawn", neutral.map(|line| position.write(line)))];
    for (seat, number) in Seat::BOTH.into_iter().zip(1..) {
        let boxes = grid.boxes().filter(|&id| position.box_owner(id) == Some(seat));
        lists.push(listing(&format!("Lines of player {number}"), owned(position, seat)));
        lists.push(listing(&format!("Boxes of player {number}"), boxes.map(|id| grid.corner(id).name())));
    }
    lists
}

fn mark_name(game: &dyn Game, Mark { centre, label }: &Mark) -> String {
    let place = match moves(game).find(|&at| game.centre(at) == *centre) {
        Some(at) => game.write(at),
        None => format!("box {}", Point { x: centre.x / 2, y: centre.y / 2 }.name()),
    };
    if label.is_empty() { place } else { format!("{place} ({label})") }
}

pub fn describe(history: &History, status: Status, marks: &[Mark]) -> String {
    let (game, size) = (history.game(), history.size());
    let (cells, players, lists) = match history.position() {
        #[cfg(feature = "dots")]
        AnyPosition::Dots(position) => ("boxes", ["Player 1", "Player 2"], lines_and_boxes(position)),
        #[cfg(feature = "tictactoe")]
        AnyPosition::TicTacToe(_) => {
            let lists = vec![listing("X", owned(game, Seat::First)), listing("O", owned(game, Seat::Second))];
            ("squares", ["X", "O"], lists)
        }
    };
    let mut sentences = vec![format!("A board of {} by {} {cells}.", size.columns, size.rows)];
    sentences.extend(lists.into_iter().flatten());
    sentences.extend(listing("Last move", history.moves().last().map(|&at| game.write(at)).into_iter()));
    sentences.extend(listing("Marked", marks.iter().map(|mark| mark_name(game, mark))));
    sentences.push(match status {
        Status::Turn(seat) => format!("{} is to move.", players[seat as usize]),
        Status::Won(seat) if !history.status().is_over() => {
            format!("{} has resigned.", players[seat.other() as usize])
        }
        Status::Won(seat) => format!("{} has won.", players[seat as usize]),
        Status::Drawn => "The match is drawn.".into(),
    });
    sentences.join(" ")
}
