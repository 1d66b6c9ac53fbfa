//! The deck under the board: the row of actions, the messages and the tally.

use super::node::Node;
use super::scene::Scene;
use super::{message, panels};
use crate::play::attributes::Control;
use crate::play::settings::Opponent;
use crate::session::Question;

fn new_match_label(scene: &Scene) -> String {
    scene.say(if scene.session.record().status().is_over() { "action.again" } else { "action.new" })
}

fn draw_buttons(scene: &Scene, row: &mut Node) {
    let session = scene.session;
    let (is_over, shows) =
        (session.record().status().is_over(), |control| session.attributes().shows(control));
    // Settings that wait need the button that applies them, whatever the controls.
    if let Some(new) = row.button("new").when(shows(Control::New) || session.settings_wait()) {
        new.set("part", if is_over { "button primary" } else { "button" });
        new.text(&new_match_label(scene));
    }
    if let Some(undo) = row.button("undo").when(shows(Control::Undo)) {
        undo.flag("data-repeats", true)
            .flag("aria-disabled", session.last_persons_ply().is_none())
            .text(&scene.say("action.undo"));
    }
    // There is no hint after the end and no review before it, so one button serves for both.
    let reviews = shows(Control::Review) && (is_over || !shows(Control::Hint));
    if let Some(help) = row.child("button", "advice").when(reviews || shows(Control::Hint)) {
        let is_available = if reviews { session.can_review() } else { session.accepts_moves() };
        help.set("type", "button")
            .set("part", "button")
            .set("data-action", if reviews { "open-review" } else { "hint" })
            .flag("aria-disabled", !is_available)
            .text(&scene.say(if reviews { "action.review" } else { "action.hint" }));
    }
}

fn draw_tally(scene: &Scene, tally: &mut Node) {
    let counts = scene.session.tally();
    let [one, two] = match scene.session.opponent() {
        Opponent::Computer => ["tally.wins", "tally.losses"].map(|key| scene.say(key)),
        Opponent::Human => scene.seats().map(|seat| scene.about("name", seat, &[])),
    };
    let list = tally.child("dl", "counts");
    for (index, (name, count)) in
        [(one, counts[0]), (scene.say("tally.draws"), counts[2]), (two, counts[1])].iter().enumerate()
    {
        let entry = list.item(index, "div", "count");
        entry.child("dt", "count-name").set("dir", "auto").text(name);
        entry.child("dd", "count-value").number("", *count as usize);
    }
    tally.button("reset").flag("aria-disabled", counts == [0; 3]).text(&scene.say("action.reset"));
}

fn draw_question(scene: &Scene, node: &mut Node, question: Question) {
    let group = match question {
        Question::NewGame => "ask-new",
        Question::ResetTally => "ask-reset",
    };
    let text = scene.pick(group, "text", &[]);
    node.set("role", "alertdialog").set("aria-label", &text).set("data-escape", "cancel");
    let answers = message::draw(node, &text);
    answers.button("cancel").text(&scene.pick(group, "no", &[]));
    answers.button("confirm").set("part", "button primary").text(&scene.pick(group, "yes", &[]));
}

/// The note that settings wait, with a button of its own, because the deck's may be far away or under a review.
pub fn draw_pending(scene: &Scene, node: &mut Node, is_reviewing: bool) {
    // Two buttons on show never share a name.
    let label = if is_reviewing { new_match_label(scene) } else { scene.say("action.apply") };
    message::draw(node, &scene.say("pending"))
        .button("apply")
        .set("data-action", "new")
        .set("part", "button primary")
        .text(&label);
}

/// The text of the hint on show.
pub fn hint(scene: &Scene) -> Option<String> {
    let text = if scene.session.awaits_hint() { Some(scene.say("hint.searching")) } else { scene.hint() };
    text.filter(|_| is_needed(scene) && scene.session.attributes().shows(Control::Hint))
}

fn draw_messages(scene: &Scene, messages: &mut Node, hint: Option<&str>) {
    let trouble = scene.session.trouble();
    if let (Some(node), Some(hint)) = (message::slot(messages, "hint message").when(hint.is_some()), hint) {
        message::draw(node, hint).button("dismiss-hint").set("aria-label", &scene.say("hint.dismiss"));
    }
    if let (Some(node), Some(trouble)) =
        (message::slot(messages, "notice message").when(trouble.is_some()), trouble)
    {
        panels::draw_notice(scene, node, trouble);
    }
}

pub fn is_needed(scene: &Scene) -> bool {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let controls = [Control::New, Control::Undo, Control::Hint, Control::Review, Control::Tally];
    !attributes.readonly
        && (session.settings_wait() || controls.iter().any(|&control| attributes.shows(control)))
}

/// A review takes the place of the actions and the tally, but not of the messages.
pub fn draw(scene: &Scene, deck: &mut Node, hint: Option<&str>, is_reviewing: bool) {
    let (question, shows) = (scene.session.question(), |control| scene.session.attributes().shows(control));
    let has_actions = !is_reviewing && is_needed(scene);
    // Room is kept for what may be said, so that nothing moves when it is.
    deck.flag("data-roomy", has_actions && (shows(Control::Hint) || shows(Control::Tally)));

    if let Some(row) = deck.region("div", "actions").when(has_actions) {
        draw_buttons(scene, row.flag("data-covered", question.is_some()));
    }
    let messages = deck.child("div", "messages").flag("data-covered", question.is_some());
    draw_messages(scene, messages, hint);
    let is_quiet = question.is_none() && !messages.shows_a_child();
    if let (Some(node), Some(question)) =
        (message::slot(deck, "question message").when(question.is_some()), question)
    {
        draw_question(scene, node, question);
    }
    if let Some(tally) = deck.region("div", "tally").when(has_actions && shows(Control::Tally)) {
        draw_tally(scene, tally.flag("data-spread", is_quiet));
    }
}
