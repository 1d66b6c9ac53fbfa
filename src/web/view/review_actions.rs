//! The buttons of a review or an analysis board: the next step, and the rest under **More**.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::play::controls::Control;
use crate::play::matches::Maker;
use crate::protocol::control::{Action, Field};

/// The one thing that a review suggests doing.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Retry,
    /// From the end of the match, to the position after this many moves.
    GoTo(usize),
    PlayOn,
}

fn next_step(scene: &Scene) -> NextStep {
    let (session, ply) = (scene.session, scene.shown.moves().len());
    match scene.key_ply() {
        _ if session.mistake_to_retry().is_some() => NextStep::Retry,
        Some(key) if key != ply && ply == session.history().moves().len() => NextStep::GoTo(key),
        _ => NextStep::PlayOn,
    }
}

/// One button serves for every step, so that its neighbours stay where they are.
fn draw_next_step(scene: &Scene, button: &mut Node, step: NextStep) {
    let (action, label) = match step {
        NextStep::Retry => (Action::RetryMistake, scene.say("review.retry")),
        NextStep::GoTo(ply) => (Action::ShowMove, scene.fill("review.go-to", with("number", ply))),
        NextStep::PlayOn => (Action::PlayOn, scene.say("review.play-on")),
    };
    let is_available = step != NextStep::PlayOn || scene.session.ply_to_play_on().is_some();
    button.acts(action).primary(is_available).disabled(!is_available).text(label);
    if let NextStep::GoTo(ply) = step {
        button.number("value", ply);
    }
}

/// **All moves**, if `is_shown`.
pub fn draw_values_toggle(scene: &Scene, row: &mut Node, is_shown: bool) {
    if let Some(button) = scene.offer(row, Action::Results, "review.results", is_shown) {
        button.toggle("aria-pressed", scene.session.shows_values());
    }
}

fn draw_row(scene: &Scene, row: &mut Node) {
    let (session, is_analysing) = (scene.session, scene.session.is_analysing());
    if let Some(button) = row.child("button", "next-step").when(!is_analysing) {
        draw_next_step(scene, button, next_step(scene));
    }
    draw_values_toggle(scene, row, is_analysing);
    if let Some(undo) =
        scene.offer(row, Action::Undo, "action.undo", is_analysing && scene.shows(Control::Undo))
    {
        undo.flag("data-repeats", true).disabled(session.ply_to_undo().is_none());
    }
    // After a move tried in a review, it would start a new match and drop the one under review.
    let can_restart = session.attributes().game.is_analysis && scene.shows(Control::New);
    scene.offer(row, Action::New, "goal.restart", can_restart);
    row.button(Action::More)
        .toggle("aria-expanded", scene.screen.shows_more)
        .set("aria-controls", "more")
        .text(scene.say("review.more"));
    scene.offer(row, Action::CloseReview, "review.close", scene.can_close_review());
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
fn draw_mistakes(scene: &Scene, fold: &mut Node) {
    let (session, proofs) = (scene.session, scene.session.review().proofs());
    let (mut turns, mut costs) = (Vec::new(), Vec::new());
    for index in session.first_judged_ply()..session.history().moves().len() {
        let assessment = session.assess(index);
        let is_own = session.played().makers()[index] != Maker::Computer;
        if assessment.better.is_some() {
            turns.push(index);
        } else if scene.keeps_score() && assessment.cost.is_some() && is_own && proofs.has_measured() {
            costs.push(index);
        }
    }
    let is_open = scene.judges() && scene.is_open();
    let has_turns = !turns.is_empty() || (costs.is_empty() && proofs.has_measured());
    if let Some(row) = fold.div("mistakes").when(is_open && proofs.has_settled() && has_turns) {
        let heading = if turns.is_empty() { "review.no-mistakes" } else { "review.mistakes" };
        draw_moves(scene, row, heading, &turns);
    }
    if let Some(row) = fold.div("mistakes costs").when(is_open && !costs.is_empty()) {
        draw_moves(scene, row, "review.costs", &costs);
    }
    let has_estimates = (0..=session.history().moves().len()).any(|ply| proofs.lean(ply).is_some());
    if let Some(note) = fold.paragraph("timeline-key").when(is_open && has_estimates) {
        note.text(scene.say("review.timeline"));
    }
}

fn draw_fold(scene: &Scene, fold: &mut Node, has_row: bool) {
    let (session, screen) = (scene.session, scene.screen);
    let row = fold.div("actions tools").part("actions");
    draw_values_toggle(scene, row, !(has_row && session.is_analysing()));
    if let Some(button) = scene.offer(row, Action::Chains, "review.chains", scene.keeps_score()) {
        button.toggle("aria-pressed", screen.shows_chains);
    }
    scene.offer(
        row,
        Action::Copy,
        if screen.copied == Some(true) { "review.copied" } else { "review.copy" },
        true,
    );
    let is_second_choice = session.ply_to_play_on().is_some() && next_step(scene) != NextStep::PlayOn;
    scene.offer(row, Action::PlayOn, "review.play-on", is_second_choice);
    if let Some(label) = fold.child("label", "field").when(screen.copied == Some(false)) {
        label
            .field(Field::Record, scene.say("review.select"))
            .flag("readonly", true)
            .set("value", session.record());
    }
    draw_mistakes(scene, fold);
}

/// A diagram has no next step, so its few buttons need no fold.
pub fn draw(scene: &Scene, panel: &mut Node) {
    let has_row = !scene.session.attributes().readonly;
    if let Some(row) = panel.div("actions").exposed().when(has_row) {
        draw_row(scene, row);
    }
    if let Some(fold) = panel.div("fold").set("id", "more").when(!has_row || scene.screen.shows_more) {
        draw_fold(scene, fold, has_row);
    }
}
