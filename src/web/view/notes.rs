//! What is said under the board about the save, and about how a match has ended.

use super::node::Node;
use super::scene::Scene;
use super::wording::{join, with};
use super::{message, review_actions};
use crate::play::controls::Control;
use crate::play::json::Object;
use crate::play::matches::Counted;
use crate::protocol::control::Action;
use crate::protocol::page_action::PageAction;
use crate::save::trouble::Trouble;

pub fn notice(scene: &Scene) -> Option<String> {
    let (trouble, retries) = (scene.session.trouble()?, scene.session.sync().failed_retries());
    let name = match trouble {
        Trouble::Failed if retries > 0 => "failed-again",
        Trouble::Damaged | Trouble::TooLong => "unreadable",
        _ => trouble.name(),
    };
    Some(scene.pick_with("notice", name, with("count", retries)))
}

pub fn draw_notice(scene: &Scene, messages: &mut Node) {
    let node = message::slot(messages, "notice message");
    let Some(answers) = message::show(node, notice(scene)) else { return };
    let session = scene.session;
    scene.offer(answers, Action::Retry, "notice.retry", PageAction::RetrySave.is_possible(session));
    scene.offer(answers, Action::Discard, "notice.discard", PageAction::DiscardSave.is_possible(session));
    node.flag("data-quiet", session.trouble() == Some(Trouble::Impossible));
}

/// Who resigned, why the tally has not moved, and where the ladder goes next, as far as any of them applies.
pub fn ending(scene: &Scene) -> Option<String> {
    let (session, played) = (scene.session, scene.session.played());
    if !scene.is_over() || session.attempt().is_some() {
        return None;
    }
    let mut text =
        played.resigned().map(|seat| scene.about("resigned", seat, Object::new())).unwrap_or_default();
    if played.counted() == Counted::Earlier && scene.shows(Control::Tally) {
        text = join(text, scene.say("tally.counts-once"));
    }
    if let Some(level) = session.next_level() {
        let way = if Some(level) > played.terms().level { "level.up" } else { "level.down" };
        text = join(text, scene.fill(way, with("number", level)));
    }
    (!text.is_empty()).then_some(text)
}

/// The way back from a side line, which shows whatever `controls` hides.
pub fn draw_side_line(scene: &Scene, messages: &mut Node) {
    let session = scene.session;
    let is_shown =
        session.board().original().is_some() && (!session.attributes().readonly || session.is_analysing());
    let text = is_shown.then(|| scene.say("side-line.text"));
    let Some(answers) = message::show(message::slot(messages, "side-line message"), text) else { return };
    // A review's panel has a toggle of its own.
    let has_toggle =
        session.allows_values() && !scene.is_over() && !scene.is_reviewing() && scene.shows(Control::Review);
    review_actions::draw_values_toggle(scene, answers, has_toggle);
    if let Some(button) = scene.offer(answers, Action::BackToMatch, "side-line.back", true) {
        button.primary(session.is_analysing());
    }
}
