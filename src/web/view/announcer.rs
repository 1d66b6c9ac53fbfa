//! What the one live region says after an input.

use super::node::Node;
use super::scene::Scene;
use super::{panels, review};
use crate::error::Code;
use crate::session::{Event, Source};

#[derive(Default)]
pub struct Announcer {
    /// The review's last verdict, so that it is spoken when it changes.
    verdict: Option<(usize, String)>,
    /// Whether the last announcement ended in an extra space.
    is_padded: bool,
}

/// The latest move, or the whole of the computer's turn, with the boxes that it took.
fn moves(scene: &Scene, source: Source) -> Vec<String> {
    let record = scene.session.record();
    let Some(&mover) = record.movers().last() else { return Vec::new() };
    let own = &record.movers()[scene.session.progress().start()..];
    let run = if source == Source::Computer {
        own.iter().rev().take_while(|&&seat| seat == mover).count()
    } else {
        1
    };
    let before = record.at(record.moves().len() - run);
    let names = scene.list(&record.names(&record.moves()[before.moves().len()..]));

    let mut sentences = vec![scene.about("moved", mover, &[("moves", &names)])];
    let taken = usize::from(record.game().score(mover) - before.game().score(mover));
    if taken > 0 && scene.artist.keeps_score() {
        sentences.push(scene.about("took", mover, &[("count", &taken.to_string())]));
    }
    sentences
}

fn standing(scene: &Scene) -> impl Iterator<Item = String> {
    let status = scene.fill("announce.status", &[("status", &scene.status(scene.shown.status()))]);
    scene.artist.summary(scene).into_iter().chain([status])
}

fn sentences(scene: &Scene, event: &Event) -> Vec<String> {
    let session = scene.session;
    let mut sentences = match event {
        // A run of captures is summed up once, when it ends.
        Event::Move { source: Source::Computer, .. } if session.is_computers_turn() => return Vec::new(),
        Event::Move { source, .. } => moves(scene, *source),
        Event::Start => vec![scene.say("announce.start")],
        Event::Undo { moves } => {
            vec![scene.fill("announce.undo", &[("moves", &scene.list(&session.record().names(moves)))])]
        }
        Event::Hint => return scene.hint().into_iter().collect(),
        Event::TallyReset => return vec![scene.say("announce.reset")],
        Event::SaveDeleted => return vec![scene.say("announce.deleted")],
        Event::SaveRecovered => return vec![scene.say("announce.recovered")],
        Event::Error(error) if error.code != Code::BadSetting => {
            return panels::notice(scene).into_iter().collect();
        }
        Event::Error(_) | Event::Ready { .. } | Event::Over { .. } => return Vec::new(),
    };
    sentences.extend(standing(scene));
    sentences
}

impl Announcer {
    /// With `is_silent`, it only takes note of where things stand: loading a page is no news.
    pub fn announce(
        &mut self,
        scene: &Scene,
        region: &mut Node,
        events: &[Event],
        extra: Option<String>,
        is_silent: bool,
    ) {
        region.set("aria-live", "polite");
        let mut spoken: Vec<String> =
            events.iter().flat_map(|event| sentences(scene, event)).chain(extra).collect();
        let verdict = scene.session.progress().review_ply.map(|ply| (ply, review::verdict(scene)));
        if verdict != self.verdict {
            spoken.extend(verdict.as_ref().map(|verdict| verdict.1.clone()));
            self.verdict = verdict;
        }
        if is_silent || spoken.is_empty() {
            return;
        }
        // A quick reply is added after the move that it answers, which may not have been spoken yet.
        let is_reply = matches!(events.first(), Some(Event::Move { source: Source::Computer, .. }));
        let place = if is_reply { region.child_count().min(1) } else { 0 };
        // Screen readers skip text that is the same as before, so every second message has a different ending.
        self.is_padded ^= true;
        let text = spoken.iter().fold(String::new(), |text, sentence| text + sentence + " ");
        region
            .keep(place)
            .item(place, "p", "announcement")
            .text(&(text + if self.is_padded { "\u{a0}" } else { "" }));
    }
}
