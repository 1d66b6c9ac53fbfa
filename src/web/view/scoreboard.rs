//! The line above the board: both players, and between them whose turn it is.

use super::node::Node;
use super::scene::Scene;
use crate::game::{Seat, Status};

fn draw_player(scene: &Scene, node: &mut Node, seat: Seat) {
    let (side, status) = (scene.side(seat), scene.shown.status());
    node.set("part", &format!("player {side}"))
        .set("data-side", side)
        .flag("data-on-turn", status.turn() == Some(seat));
    node.region("span", "token").text(&scene.mark(seat));
    node.region("span", "name").set("dir", "auto").text(&scene.about("name", seat, &[]));
    if scene.artist.keeps_score() {
        node.region("span", "score").number("", scene.shown.game().score(seat).into());
    }
}

pub fn draw(scene: &Scene, scoreboard: &mut Node, is_thinking: bool) {
    let (status, [one, two]) = (scene.shown.status(), scene.seats());
    draw_player(scene, scoreboard.child("div", "player one"), one);
    let text = if is_thinking && scene.session.is_computers_turn() {
        scene.say("thinking")
    } else {
        scene.status(status)
    };
    let side = match status {
        Status::Turn(seat) | Status::Won(seat) => Some(scene.side(seat)),
        Status::Drawn => None,
    };
    let line = scoreboard.region("p", "status").maybe("data-side", side).flag("data-over", status.is_over());
    line.child("span", "status-text").text(&text);
    draw_player(scene, scoreboard.child("div", "player two"), two);
}
