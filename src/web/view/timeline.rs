//! A review's timeline: who was winning after each move, and the slider that lies over it.

use super::node::Node;
use super::scene::Scene;
use crate::game::{Seat, Status};
use crate::protocol::control::Field;

/// The height of the bar for the narrowest win, in per cent of the tallest.
const LEAST_HEIGHT: u32 = 20;

/// What stands for one position.
struct Bar {
    /// A side's name, `level` or `unknown`.
    leader: &'static str,
    /// In per cent of the room on the leader's side.
    height: u32,
    is_estimate: bool,
}

/// `widest` is the largest margin that is proven anywhere in the match.
fn bar(scene: &Scene, ply: usize, widest: u8) -> Bar {
    let proofs = scene.session.review().proofs();
    let (leader, height) = match (proofs.result(ply), proofs.lean(ply)) {
        (Some(Status::Won(seat)), _) if !scene.keeps_score() => (scene.side(seat), 100),
        (Some(Status::Won(seat)), _) => {
            let margin = u32::from(proofs.lead(ply).map_or(0, i8::unsigned_abs));
            (scene.side(seat), LEAST_HEIGHT + (100 - LEAST_HEIGHT) * margin / u32::from(widest.max(1)))
        }
        (Some(_), _) => ("level", 0),
        (None, Some(chance)) => {
            let seat = if chance >= 50 { Seat::First } else { Seat::Second };
            return Bar {
                leader: scene.side(seat),
                height: 2 * u32::from(chance.abs_diff(50)),
                is_estimate: true,
            };
        }
        (None, None) => ("unknown", 0),
    };
    Bar { leader, height, is_estimate: false }
}

pub fn draw(scene: &Scene, timeline: &mut Node) {
    let (proofs, total) = (scene.session.review().proofs(), scene.session.history().moves().len());
    timeline.style("--positions", total + 1).left_to_right();

    let widest = (0..=total).filter_map(|ply| proofs.lead(ply)).map(i8::unsigned_abs).max().unwrap_or(0);
    let bars = timeline.div("bars").unspoken().keep(total + 1);
    for ply in 0..=total {
        let Bar { leader, height, is_estimate } = bar(scene, ply, widest);
        bars.item(ply, "span", "bar")
            .set("data-side", leader)
            .style("--height", height)
            .flag("data-estimate", is_estimate)
            .flag("data-mistake", ply > 0 && scene.session.assess(ply - 1).better.is_some());
    }

    let slider = timeline
        .child("input", "slider")
        .set("type", "range")
        .set("name", Field::Slider.name())
        .number("max", total);
    slider.label(scene.say("review.slider")).set("aria-valuetext", scene.place_in_match());
    slider.input().set_value(&scene.shown.moves().len().to_string());

    let (tried, all) = proofs.progress();
    if let Some(bar) = timeline.child("progress", "progress").exposed().when(scene.is_open() && tried < all) {
        bar.label(scene.say("review.working")).number("max", all).number("value", tried);
    }
}
