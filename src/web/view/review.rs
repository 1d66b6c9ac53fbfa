//! The review: a timeline of who was winning, and what is proven about the move on show.

use super::node::Node;
use super::scene::Scene;
use crate::game::Status;
use crate::game::search::Outcome;

/// "Move 3 of 9".
fn place_in_match(scene: &Scene) -> String {
    let [ply, total] = [&scene.shown, scene.session.record()].map(|record| record.moves().len().to_string());
    scene.fill("review.position", &[("number", &ply), ("count", &total)])
}

/// The move on show and what it did, in a sentence or two.
pub fn verdict(scene: &Scene) -> String {
    let (record, review) = (scene.session.record(), scene.session.review());
    let Some(index) = scene.shown.moves().len().checked_sub(1) else { return scene.say("review.start") };
    let played =
        scene.about("moved", record.movers()[index], &[("moves", &scene.write(record.moves()[index]))]);
    // A diagram searches nothing until someone steps through it.
    if scene.session.progress().review_ply.is_none() {
        return played;
    }
    let verdict = review.verdict(record, index);
    let judgement = match (verdict.before, verdict.after, verdict.better) {
        (Some(before), Some(after), Some(better)) => {
            let key = format!("{}-to-{}", before.name(), after.name());
            scene.pick("verdict", &key, &[("move", &scene.write(better))])
        }
        (Some(_), Some(after), None) => scene.pick("verdict", Outcome::name(after), &[]),
        _ if review.next_ply().is_some() => scene.say("verdict.pending"),
        _ => scene.say("verdict.unknown"),
    };
    played + " " + &judgement
}

fn draw_timeline(scene: &Scene, timeline: &mut Node) {
    let (record, review) = (scene.session.record(), scene.session.review());
    let (ply, total) = (scene.shown.moves().len(), record.moves().len());
    timeline.number("--positions", total + 1).set("dir", "ltr");

    let bars = timeline.child("div", "bars").set("aria-hidden", "true").keep(total + 1);
    for position in 0..=total {
        let leader = match review.result(position) {
            Some(Status::Won(seat)) => scene.side(seat),
            Some(_) => "level",
            None => "unknown",
        };
        let is_mistake = position > 0 && review.verdict(record, position - 1).better.is_some();
        bars.item(position, "span", "bar").set("data-side", leader).flag("data-mistake", is_mistake);
    }
    let slider =
        timeline.child("input", "slider").set("type", "range").set("name", "show-move").number("max", total);
    slider.set("aria-label", &scene.say("review.slider")).set("aria-valuetext", &place_in_match(scene));
    slider.input().set_value(&ply.to_string());
}

fn draw_steps(scene: &Scene, steps: &mut Node) {
    let (ply, total) = (scene.shown.moves().len(), scene.session.record().moves().len());
    steps.set("dir", "ltr");
    for (action, end) in [("first-move", 0), ("previous-move", 0), ("next-move", total), ("last-move", total)]
    {
        if action == "next-move" {
            steps.child("span", "position").set("dir", "auto").text(&place_in_match(scene));
        }
        steps
            .button(action)
            .set("aria-label", &scene.pick("review", action, &[]))
            .flag("data-repeats", true)
            .flag("aria-disabled", ply == end);
    }
}

fn draw_mistakes(scene: &Scene, row: &mut Node) {
    let (record, review) = (scene.session.record(), scene.session.review());
    let is_mistake = |&index: &usize| review.verdict(record, index).better.is_some();
    let mistakes: Vec<usize> = (0..record.moves().len()).filter(is_mistake).collect();
    let (tried, all) = review.progress();

    let heading = match mistakes.len() {
        _ if tried < all => "review.working",
        0 => "review.no-mistakes",
        _ => "review.mistakes",
    };
    row.child("span", "mistakes-heading").set("id", "mistakes").text(&scene.say(heading));
    if let Some(bar) = row.region("progress", "progress").when(tried < all) {
        bar.set("aria-labelledby", "mistakes").number("max", all).number("value", tried);
    }
    // The list waits for the last proof, because each new one would push the others from under a finger.
    let Some(list) = row.child("span", "mistake-list").when(tried == all) else { return };
    list.keep(mistakes.len());
    for (place, &index) in mistakes.iter().enumerate() {
        let (number, seat) = ((index + 1).to_string(), record.movers()[index]);
        list.item(place, "button", "mistake")
            .set("type", "button")
            .set("part", "button")
            .set("data-action", "show-move")
            .set("value", &number)
            .set("data-side", scene.side(seat))
            .set("aria-label", &scene.about("mistake", seat, &[("number", &number)]))
            .flag("aria-current", index + 1 == scene.shown.moves().len())
            .text(&number);
    }
}

pub fn draw(scene: &Scene, panel: &mut Node) {
    let session = scene.session;
    let (is_open, is_live) = (session.progress().review_ply.is_some(), !session.attributes().readonly);
    panel.set("role", "group").set("aria-label", &scene.say("action.review"));
    panel.maybe("data-escape", is_live.then_some("close-review"));
    draw_timeline(scene, panel.region("div", "timeline"));
    draw_steps(scene, panel.child("div", "steps"));
    panel.region("p", "verdict").sentence(&verdict(scene));

    let buttons = panel.region("div", "actions");
    buttons
        .button("results")
        .toggle("aria-pressed", session.review().shows_results)
        .text(&scene.say("review.results"));
    if let Some(play_on) = buttons.button("play-on").when(is_live) {
        play_on.flag("aria-disabled", session.ply_to_play_on().is_none()).text(&scene.say("review.play-on"));
    }
    if let Some(close) = buttons.button("close-review").when(is_live) {
        close.text(&scene.say("review.close"));
    }
    draw_mistakes(scene, panel.child("div", "mistakes").flag("data-covered", !is_open));
}
