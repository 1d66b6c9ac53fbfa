//! The deck under the board: the row of actions, the messages and the tally.

use super::node::Node;
use super::scene::Scene;
use super::{goal, message, notes, question};
use crate::play::controls::Control;
use crate::play::settings::Opponent;
use crate::protocol::control::Action;

fn new_match_label(scene: &Scene) -> &'static str {
    let is_over = scene.session.current().status().is_over();
    goal::next_label(scene).unwrap_or(if is_over { "action.again" } else { "action.new" })
}

fn draw_buttons(scene: &Scene, row: &mut Node) {
    let session = scene.session;
    let (is_over, shows) =
        (session.current().status().is_over(), |control| session.attributes().shows(control));
    // Settings that wait need the button that applies them, whatever the controls.
    if let Some(new) =
        scene.offer(row, Action::New, new_match_label(scene), shows(Control::New) || session.settings_wait())
    {
        let is_suggested = (is_over && session.missed_ply().is_none()) || session.has_next_puzzle();
        new.set("part", if is_suggested { "button primary" } else { "button" });
    }
    if let Some(undo) = scene.offer(row, Action::Undo, "action.undo", shows(Control::Undo)) {
        undo.flag("data-repeats", true).flag("aria-disabled", session.ply_to_undo().is_none());
    }
    // There is no hint after the end and no review before it, so one button serves for both.
    let reviews = shows(Control::Review) && (is_over || !shows(Control::Hint));
    if let Some(help) = row.child("button", "advice").when(reviews || shows(Control::Hint)) {
        let is_available = if reviews { session.can_review() } else { session.accepts_moves() };
        help.acts(if reviews { Action::OpenReview } else { Action::Hint })
            .flag("aria-disabled", !is_available)
            .text(&scene.say(if reviews { "action.review" } else { "action.hint" }));
    }
    if let Some(resign) = scene.offer(row, Action::Resign, "action.resign", shows(Control::Resign)) {
        resign.flag("aria-disabled", is_over);
    }
}

fn draw_tally(scene: &Scene, tally: &mut Node) {
    let (counts, seats) = (scene.session.tally(), scene.roster.seats());
    let is_named = scene.roster.opponent() == Opponent::Human
        || seats.iter().any(|&seat| scene.roster.name(seat).is_some());
    let list = tally.child("dl", "counts");
    for (index, (place, key)) in
        [(0, "tally.wins"), (2, "tally.draws"), (1, "tally.losses")].into_iter().enumerate()
    {
        let name =
            seats.get(place).filter(|_| is_named).map_or_else(|| scene.say(key), |&seat| scene.name(seat));
        let entry = list.item(index, "div", "count");
        entry.child("dt", "count-name").set("dir", "auto").text(&name);
        entry.child("dd", "count-value").number("", counts[place] as usize);
    }
    tally.button(Action::Reset).flag("aria-disabled", counts == [0; 3]).text(&scene.say("action.reset"));
}

/// The note that settings wait, with a button of its own, because the deck's may be far away or under a review.
pub fn draw_pending(scene: &Scene, node: &mut Node) {
    // Two buttons on show never share a name.
    let label = if scene.is_reviewing() { new_match_label(scene) } else { "action.apply" };
    let button = message::draw(node, &scene.say("pending")).child("button", "apply");
    button.acts(Action::New).set("part", "button primary").text(&scene.say(label));
}

/// The text of the hint on show.
pub fn hint(scene: &Scene) -> Option<String> {
    if scene.session.awaits_hint() { Some(scene.say("hint.searching")) } else { scene.hint() }
}

fn draw_messages(scene: &Scene, messages: &mut Node, hint: Option<&str>, lacks_new: bool) {
    goal::draw(scene, messages, lacks_new);
    if let Some(answers) = message::show(messages, "hint message", hint.map(String::from)) {
        answers.button(Action::DismissHint).set("aria-label", &scene.say("hint.dismiss"));
    }
    message::show(messages, "note message", notes::ending(scene).filter(|_| !scene.is_reviewing()));
    notes::draw_notice(scene, messages);
}

pub fn has_actions(scene: &Scene) -> bool {
    let controls =
        [Control::New, Control::Undo, Control::Hint, Control::Review, Control::Tally, Control::Resign];
    let attributes = scene.session.attributes();
    !attributes.readonly
        && (scene.session.settings_wait() || controls.iter().any(|&control| attributes.shows(control)))
}

/// A review takes the place of the actions and the tally, but not of the messages.
pub fn draw(scene: &Scene, deck: &mut Node, hint: Option<&str>) {
    let shows = |control| scene.session.attributes().shows(control);
    let asks = scene.session.question().is_some() && !scene.screen.asks_in_panel(scene.session);
    let has_actions = !scene.is_reviewing() && has_actions(scene);
    // Room is kept for what may be said, so that nothing moves when it is.
    deck.flag("data-roomy", has_actions && (shows(Control::Hint) || shows(Control::Tally)));

    if let Some(row) = deck.region("div", "actions").when(has_actions) {
        draw_buttons(scene, row.flag("data-covered", asks));
    }
    let messages = deck.child("div", "messages").flag("data-covered", asks);
    draw_messages(scene, messages, hint, !(has_actions && shows(Control::New)));
    let is_quiet = !asks && !messages.shows_a_child();
    question::draw(scene, deck, asks);
    if let Some(tally) =
        deck.region("div", "tally").when(has_actions && shows(Control::Tally) && !scene.sets_exercises())
    {
        draw_tally(scene, tally.flag("data-spread", is_quiet));
    }
}
