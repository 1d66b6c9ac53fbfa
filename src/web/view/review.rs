//! The review: a timeline of who was winning, and what is proven about the move on show.

use super::node::Node;
use super::review_text;
use super::scene::Scene;
use crate::game::Status;
use crate::play::roster::Mover;
use crate::protocol::control::{Action, Field};

/// "Move 3 of 9".
fn place_in_match(scene: &Scene) -> String {
    let [ply, total] =
        [&scene.shown, scene.session.history()].map(|history| history.moves().len().to_string());
    scene.fill("review.position", &[("number", &ply), ("count", &total)])
}

fn draw_timeline(scene: &Scene, timeline: &mut Node) {
    let (history, review) = (scene.session.history(), scene.session.review());
    let (ply, total) = (scene.shown.moves().len(), history.moves().len());
    timeline.number("--positions", total + 1).set("dir", "ltr");

    let bars = timeline.child("div", "bars").set("aria-hidden", "true").keep(total + 1);
    for position in 0..=total {
        let leader = match review.result(position) {
            Some(Status::Won(seat)) => scene.side(seat),
            Some(_) => "level",
            None => "unknown",
        };
        let is_mistake = position > scene.session.first_reviewed_ply()
            && review.assess(history, position - 1).better.is_some();
        bars.item(position, "span", "bar").set("data-side", leader).flag("data-mistake", is_mistake);
    }
    let slider = timeline
        .child("input", "slider")
        .set("type", "range")
        .set("name", Field::Slider.name())
        .number("max", total);
    slider.set("aria-label", &scene.say("review.slider")).set("aria-valuetext", &place_in_match(scene));
    slider.input().set_value(&ply.to_string());
}

fn draw_steps(scene: &Scene, steps: &mut Node) {
    let (ply, total) = (scene.shown.moves().len(), scene.session.history().moves().len());
    steps.set("dir", "ltr");
    for (action, end) in [
        (Action::FirstMove, 0),
        (Action::PreviousMove, 0),
        (Action::NextMove, total),
        (Action::LastMove, total),
    ] {
        if action == Action::NextMove {
            steps.child("span", "position").set("dir", "auto").text(&place_in_match(scene));
        }
        steps
            .button(action)
            .set("aria-label", &scene.pick("review", action.name(), &[]))
            .flag("data-repeats", true)
            .flag("aria-disabled", ply == end);
    }
}

/// A heading, and a button for each of these moves.
fn draw_moves(scene: &Scene, row: &mut Node, heading: &str, indexes: &[usize]) {
    row.child("span", "mistakes-heading").text(&scene.say(heading));
    let list = row.child("span", "mistake-list").keep(indexes.len());
    for (place, &index) in indexes.iter().enumerate() {
        let (number, seat) = ((index + 1).to_string(), scene.session.history().movers()[index]);
        list.item(place, "button", "mistake")
            .acts(Action::ShowMove)
            .set("value", &number)
            .set("data-side", scene.side(seat))
            .set("aria-label", &scene.about("mistake", seat, &[("number", &number)]))
            .flag("aria-current", index + 1 == scene.shown.moves().len())
            .text(&number);
    }
}

/// Each list waits for the end of its pass, because each new proof would push the others from under a finger.
fn draw_mistakes(scene: &Scene, panel: &mut Node, is_open: bool) {
    let (history, review) = (scene.session.history(), scene.session.review());
    let (mut turns, mut costs) = (Vec::new(), Vec::new());
    for (index, &mover) in history.movers().iter().enumerate().skip(scene.session.first_reviewed_ply()) {
        let assessment = review.assess(history, index);
        let is_own = scene.roster.mover(mover) != Mover::Computer;
        if assessment.better.is_some() {
            turns.push(index);
        } else if assessment.cost.is_some() && is_own && review.has_measured() {
            costs.push(index);
        }
    }
    let (tried, all) = review.progress();
    if let Some(bar) = panel.region("progress", "progress").when(is_open && tried < all) {
        bar.set("aria-label", &scene.say("review.working")).number("max", all).number("value", tried);
    }
    let has_turns = !turns.is_empty() || (costs.is_empty() && review.has_measured());
    if let Some(row) = panel.child("div", "mistakes").when(is_open && review.has_settled() && has_turns) {
        draw_moves(
            scene,
            row,
            if turns.is_empty() { "review.no-mistakes" } else { "review.mistakes" },
            &turns,
        );
    }
    if let Some(row) = panel.child("div", "mistakes costs").when(is_open && !costs.is_empty()) {
        draw_moves(scene, row, "review.costs", &costs);
    }
}

fn draw_buttons(scene: &Scene, panel: &mut Node, is_live: bool) {
    let (session, screen) = (scene.session, scene.screen);
    let row = panel.region("div", "actions");
    // It is there on every move, so that no button shifts as the player steps.
    if let Some(button) = scene.offer(row, Action::RetryMistake, "review.retry", is_live) {
        let retries = session.mistake_to_retry().is_some();
        button.set("part", if retries { "button primary" } else { "button" }).flag("aria-disabled", !retries);
    }
    if let Some(button) = scene.offer(row, Action::PlayOn, "review.play-on", is_live) {
        button.flag("aria-disabled", session.ply_to_play_on().is_none());
    }
    scene.offer(row, Action::CloseReview, "review.close", is_live);

    let row = panel.child("div", "actions more").set("part", "actions");
    row.button(Action::Results)
        .toggle("aria-pressed", session.review().shows_results)
        .text(&scene.say("review.results"));
    if let Some(button) = scene.offer(row, Action::Chains, "review.chains", session.rules().keeps_score) {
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
            .field(Field::Record, &scene.say("review.select"))
            .flag("readonly", true)
            .set("value", &session.record());
    }
}

pub fn draw(scene: &Scene, panel: &mut Node) {
    let (is_open, is_live) =
        (scene.session.progress().review_ply.is_some(), !scene.session.attributes().readonly);
    panel.set("role", "group").set("aria-label", &scene.say("action.review"));
    panel.maybe("data-escape", is_live.then_some(Action::CloseReview.name()));
    let draw_summary = |panel: &mut Node, class, is_here: bool| {
        if let Some(summary) = panel.child("p", class).when(is_here && is_open) {
            summary.set("part", "summary").text(&review_text::summary(scene));
        }
    };
    draw_summary(panel, "summary", is_live);
    draw_timeline(scene, panel.region("div", "timeline"));
    draw_steps(scene, panel.child("div", "steps"));
    panel.region("p", "verdict").sentence(&review_text::verdict(scene));
    // A diagram has a summary only once someone steps through it, and then the steps must not move.
    draw_summary(panel, "summary late", !is_live);
    draw_buttons(scene, panel, is_live);
    draw_mistakes(scene, panel, is_open);
}
