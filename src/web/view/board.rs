//! What the two boards share: a button for each move, one tab stop, coordinates, and the marks of hints and review.

use super::node::Node;
use super::scene::Scene;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Point, Seat};
use crate::play::history::History;
use crate::play::tally::Player;

/// Draws and describes one position of one game.
pub trait Artist {
    /// The part name of a move's button.
    fn part(&self) -> &'static str;

    /// Whether the game has a running score.
    fn keeps_score(&self) -> bool;

    /// Whose `mark.*` message a seat has.
    fn marked_as(&self, seat: Seat, player: Player) -> Player;

    /// Where the columns and rows are named: on the lattice's even cells or its odd ones.
    fn first_coordinate(&self) -> u8;

    /// Draws the inside of a move's button, and returns its accessible name.
    fn draw_move(&self, scene: &Scene, button: &mut Node, at: Move) -> String;

    /// Draws whatever is not a move.
    fn draw_rest(&self, scene: &Scene, board: &mut Node);

    /// What to tell a screen reader of the score or the winning row.
    fn summary(&self, scene: &Scene) -> Option<String>;
}

pub fn artist(shown: &History) -> Box<dyn Artist> {
    let artists = [
        #[cfg(feature = "dots")]
        super::dots::artist,
        #[cfg(feature = "tictactoe")]
        super::tictactoe::artist,
    ];
    artists.iter().find_map(|artist| artist(shown)).expect("every game has an artist")
}

pub fn place(node: &mut Node, Point { x, y }: Point) -> &mut Node {
    node.set("grid-area", &format!("{}/{}", usize::from(y) + 1, usize::from(x) + 1))
}

/// The part names of something that a seat may own, such as `stroke one newest`.
pub fn parts(scene: &Scene, name: &str, at: Move) -> String {
    let side = scene.shown.game().owner(at).map_or("free", |seat| scene.side(seat));
    format!("{name} {side}{}", if scene.shown.moves().last() == Some(&at) { " newest" } else { "" })
}

fn badge(scene: &Scene, finding: Finding) -> String {
    match finding.margin.filter(|_| scene.artist.keeps_score()).map(i64::from) {
        Some(margin) => format!("{}{}", ["−", "", "+"][(margin.signum() + 1) as usize], margin.abs()),
        None => scene.pick("badge", finding.outcome.map_or("unknown", Outcome::name), &[]),
    }
}

/// The move to point out, and the key of the message that says why.
fn suggestion(scene: &Scene) -> Option<(Move, &'static str)> {
    let session = scene.session;
    match session.progress().review_ply {
        // The results are for the next move, and the better move would be taken for one of them.
        Some(_) if session.review().shows_results => None,
        Some(ply) => {
            Some((session.review().verdict(session.record(), ply.checked_sub(1)?).better?, "move.better"))
        }
        None => Some((session.progress().hint?.at, "move.hinted")),
    }
}

fn draw_moves(scene: &Scene, moves: &mut Node, cursor: Move) {
    let (game, suggestion) = (scene.shown.game(), suggestion(scene));
    let results = scene.session.results().unwrap_or_default();
    for at in (0..game.move_count()).map(Move) {
        let owner = game.owner(at);
        let is_newest = scene.shown.moves().last() == Some(&at);
        let suggested = suggestion.filter(|suggestion| suggestion.0 == at).map(|suggestion| suggestion.1);
        let result = results.iter().copied().find(|finding| finding.at == at);

        let button = moves.item(at.0.into(), "button", scene.artist.part());
        place(button, game.centre(at))
            .set("type", "button")
            .set("part", scene.artist.part())
            .set("data-move", &game.write(at))
            .set("tabindex", if at == cursor { "0" } else { "-1" })
            .maybe("data-side", owner.map(|seat| scene.side(seat)))
            .flag("data-newest", is_newest)
            .flag("data-suggested", suggested.is_some())
            .flag("aria-disabled", owner.is_some() || !scene.session.accepts_moves());

        let mut name = scene.artist.draw_move(scene, button, at);
        for key in [is_newest.then_some("move.newest"), suggested].into_iter().flatten() {
            scene.append(&mut name, scene.say(key));
        }
        match result {
            Some(finding) => {
                let (outcome, badge) =
                    (finding.outcome.map_or("unknown", Outcome::name), badge(scene, finding));
                let node = button.region("span", "result").set("aria-hidden", "true");
                node.set("data-outcome", outcome).text(&badge);
                // The name holds what is on show, for those who speak it, and spells out a number or a sign.
                scene.append(&mut name, badge);
                if scene.artist.keeps_score() || finding.outcome.is_none() {
                    scene.append(&mut name, scene.result(finding));
                }
            }
            None => drop(button.keep(1)),
        }
        button.set("aria-label", &name);
    }
}

fn draw_coordinates(scene: &Scene, layer: &mut Node) {
    let (size, first) = (scene.shown.size(), scene.artist.first_coordinate());
    let mut count = 0;
    for (class, length, origin) in [("column", size.columns, b'a'), ("row", size.rows, b'1')] {
        for index in 0..=length - first {
            let along = 2 * index + first;
            let at = if class == "column" { Point { x: along, y: 0 } } else { Point { x: 0, y: along } };
            let label = place(layer.item(count, "span", class), at).set("part", "coordinate");
            label.text(char::from(origin + index).encode_utf8(&mut [0; 4]));
            count += 1;
        }
    }
}

/// `is_named` is whether some text on show names a place. Coordinates then show in what room the board has.
pub fn draw(scene: &Scene, board: &mut Node, cursor: Move, is_named: bool) {
    let (size, has_coordinates) = (scene.shown.size(), scene.session.attributes().coordinates);
    let (columns, rows) = (usize::from(size.columns).to_string(), usize::from(size.rows).to_string());
    board
        .set("role", "group")
        .set("aria-label", &scene.fill("board", &[("columns", &columns), ("rows", &rows)]))
        .set("dir", "ltr")
        .set("--columns", &columns)
        .set("--rows", &rows)
        .flag("data-coordinates", has_coordinates)
        .maybe("data-turn", scene.shown.status().turn().map(|seat| scene.side(seat)));

    let surface = board.child("div", "surface");
    draw_moves(scene, surface.child("div", "moves"), cursor);
    scene.artist.draw_rest(scene, surface);
    let layer = surface.child("div", "coordinates").set("aria-hidden", "true");
    if has_coordinates || is_named {
        draw_coordinates(scene, layer);
    } else {
        layer.keep(0);
    }
}
