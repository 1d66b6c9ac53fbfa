//! The review: a timeline of who was winning, and what is proven about the move on show.

use super::node::Node;
use super::review_text;
use super::scene::Scene;
use super::wording::with;
use crate::game::Status;
use crate::play::matches::Maker;
use crate::protocol::control::{Action, Field};

/// "Move 3 of 9".
fn place_in_match(scene: &Scene) -> String {
    let (ply, total) = (scene.shown.moves().len(), scene.session.history().moves().len());
    scene.fill("review.position", with("number", ply).with("count", total))
}

fn draw_timeline(scene: &Scene, timeline: &mut Node) {
    let (history, review) = (scene.session.history(), scene.session.review().proofs());
    let (ply, total) = (scene.shown.moves().len(), history.moves().len());
    timeline.style("--positions", total + 1).left_to_right();

    let bars = timeline.div("bars").unspoken().keep(total + 1);
    for position in 0..total + 1 {
        let leader = match review.result(position) {
            Some(Status::Won(seat)) => scene.side(seat),
            Some(_) => "level",
            None => "unknown",
        };
        let is_mistake = position > 0 && scene.session.assess(position - 1).better.is_some();
        bars.item(position, "span", "bar").set("data-side", leader).flag("data-mistake", is_mistake);
    }
    let slider = timeline
        .child("input", "slider")
        .set("type", "range")
        .set("name", Field::Slider.name())
        .number("max", total);
    slider.label(scene.say("review.slider")).set("aria-valuetext", place_in_match(scene));
    slider.input().set_value(&ply.to_string());
}

fn draw_step(scene: &Scene, steps: &mut Node, action: Action, is_at_end: bool) {
    let name = scene.pick("review", action.name());
    steps.button(action).label(name).flag("data-repeats", true).disabled(is_at_end);
}

fn draw_steps(scene: &Scene, steps: &mut Node) {
    let (ply, total) = (scene.shown.moves().len(), scene.session.history().moves().len());
    draw_step(scene, steps.left_to_right(), Action::FirstMove, ply == 0);
    draw_step(scene, steps, Action::PreviousMove, ply == 0);
    steps.span("position").any_direction().text(place_in_match(scene));
    draw_step(scene, steps, Action::NextMove, ply == total);
    draw_step(scene, steps, Action::LastMove, ply == total);
}

/// A heading, and a button for each of these moves.
fn draw_moves(scene: &Scene, row: &mut Node, heading: &str, indexes: &[usize]) {
    row.span("mistakes-heading").text(scene.say(heading));
    let list = row.span("mistake-list").keep(indexes.len());
    for (place, &index) in indexes.iter().enumerate() {
        let (number, seat) = (index + 1, scene.session.history().movers()[index]);
        let button = list.item(place, "button", "mistake").acts(Action::ShowMove).number("value", number);
        scene
            .paint(button, Some(seat))
            .label(scene.about_move("mistake", index, with("number", number)))
            .flag("aria-current", number == scene.shown.moves().len())
            .text(number.to_string());
    }
}

/// Each list waits for the end of its pass, because each new proof would push the others from under a finger.
fn draw_mistakes(scene: &Scene, panel: &mut Node, is_open: bool) {
    let (history, review) = (scene.session.history(), scene.session.review().proofs());
    let (mut turns, mut costs) = (Vec::new(), Vec::new());
    for index in scene.session.first_judged_ply()..history.moves().len() {
        let assessment = scene.session.assess(index);
        let is_own = || scene.session.played().makers()[index] != Maker::Computer;
        if assessment.better.is_some() {
            turns.push(index);
        } else if scene.keeps_score() && assessment.cost.is_some() && is_own() && review.has_measured() {
            costs.push(index);
        }
    }
    let (tried, all) = review.progress();
    if let Some(bar) = panel.child("progress", "progress").exposed().when(is_open && tried < all) {
        bar.label(scene.say("review.working")).number("max", all).number("value", tried);
    }
    let has_turns = !turns.is_empty() || (costs.is_empty() && review.has_measured());
    if let Some(row) = panel.div("mistakes").when(is_open && review.has_settled() && has_turns) {
        draw_moves(
            scene,
            row,
            if turns.is_empty() { "review.no-mistakes" } else { "review.mistakes" },
            &turns,
        );
    }
    if let Some(row) = panel.div("mistakes costs").when(is_open && scene.keeps_score() && !costs.is_empty()) {
        draw_moves(scene, row, "review.costs", &costs);
    }
}

fn draw_buttons(scene: &Scene, panel: &mut Node, is_live: bool) {
    let (session, screen) = (scene.session, scene.screen);
    let row = panel.div("actions").exposed();
    // It is there on every move, so that no button shifts as the player steps.
    if let Some(button) = scene.offer(row, Action::RetryMistake, "review.retry", is_live) {
        let retries = session.mistake_to_retry().is_some();
        button.primary(retries).disabled(!retries);
    }
    if let Some(button) = scene.offer(row, Action::PlayOn, "review.play-on", is_live) {
        button.disabled(session.ply_to_play_on().is_none());
    }
    scene.offer(row, Action::CloseReview, "review.close", is_live);

    let row = panel.div("actions more").part("actions");
    row.button(Action::Results)
        .toggle("aria-pressed", session.shows_values())
        .text(scene.say("review.results"));
    if let Some(button) = scene.offer(row, Action::Chains, "review.chains", scene.keeps_score()) {
        button.toggle("aria-pressed", screen.shows_chains);
    }
    scene.offer(
        row,
        Action::Copy,
        if screen.copied == Some(true) { "review.copied" } else { "review.copy" },
        true,
    );
    if let Some(label) = panel.child("label", "field").when(screen.copied == Some(false)) {
        label
            .field(Field::Record, scene.say("review.select"))
            .flag("readonly", true)
            .set("value", session.record());
    }
}

fn draw_summary(scene: &Scene, node: &mut Node, is_shown: bool) {
    if let Some(node) = node.when(is_shown) {
        node.part("summary").text(review_text::summary(scene));
    }
}

pub fn draw(scene: &Scene, panel: &mut Node) {
    let (is_open, is_live) = (scene.is_stepping(), !scene.session.attributes().readonly);
    panel.group(scene.say("action.review"));
    panel.escapes(is_live.then_some(Action::CloseReview));
    draw_summary(scene, panel.paragraph("summary"), is_open && is_live);
    draw_timeline(scene, panel.div("timeline").exposed());
    draw_steps(scene, panel.div("steps"));
    panel.paragraph("verdict").exposed().sentence(review_text::verdict(scene));
    // A diagram has a summary only once someone steps through it, and then the steps must not move.
    draw_summary(scene, panel.paragraph("summary late"), is_open && !is_live);
    draw_buttons(scene, panel, is_live);
    draw_mistakes(scene, panel, is_open);
}
