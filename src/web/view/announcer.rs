//! What the one live region says after an input.

use super::node::Node;
use super::scene::Scene;
use super::{panels, review};
use crate::game::error::Code;
use crate::session::{Event, Source};

#[derive(Default)]
pub struct Announcer {
    /// The review's last verdict, so that it is spoken when it changes.
    verdict: Option<String>,
    /// Whether the last announcement ended in an extra space.
    is_padded: bool,
}

/// The sentences of one announcement.
struct Speech(String);

impl Speech {
    #[inline(never)]
    fn add(&mut self, sentence: Option<String>) {
        if let Some(sentence) = sentence {
            self.0 += &sentence;
            self.0.push(' ');
        }
    }

    /// The latest move, or the whole of the computer's turn, with the boxes that it took.
    fn add_moves(&mut self, scene: &Scene, source: Source) {
        let record = scene.session.record();
        let own = &record.movers()[scene.session.progress().start()..];
        let Some(&mover) = own.last() else { return };
        let run = if source == Source::Computer {
            own.iter().rev().take_while(|&&seat| seat == mover).count()
        } else {
            1
        };
        let ply = record.moves().len() - run;
        self.add(Some(scene.about("moved", mover, &[("moves", &scene.moves(&record.moves()[ply..]))])));
        let taken = usize::from(record.game().score(mover) - record.at(ply).game().score(mover));
        if taken > 0 && scene.artist.keeps_score() {
            self.add(Some(scene.about("took", mover, &[("count", &taken.to_string())])));
        }
    }

    fn add_event(&mut self, scene: &Scene, event: &Event) {
        let announce = |name| Some(scene.pick("announce", name, &[]));
        match event {
            // A run of captures is summed up once, when it ends.
            Event::Move { source: Source::Computer, .. } if scene.session.is_computers_turn() => return,
            Event::Move { source, .. } => self.add_moves(scene, *source),
            Event::Start => self.add(announce("start")),
            Event::Undo { moves } => {
                self.add(Some(scene.fill("announce.undo", &[("moves", &scene.moves(moves))])))
            }
            _ => {
                return self.add(match event {
                    Event::Hint => scene.hint(),
                    Event::TallyReset => announce("reset"),
                    Event::SaveDeleted => announce("deleted"),
                    Event::SaveRecovered => announce("recovered"),
                    Event::Error(error) if error.code != Code::BadSetting => panels::notice(scene),
                    _ => None,
                });
            }
        }
        self.add(scene.artist.summary(scene));
        self.add(Some(scene.fill("announce.status", &[("status", &scene.status(scene.shown.status()))])));
    }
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
        // The paragraphs are there from the start, or both they and their text would be news.
        region.set("aria-live", "polite").item(0, "p", "announcement");
        region.item(1, "p", "reply");
        let mut speech = Speech(String::new());
        for event in events {
            speech.add_event(scene, event);
        }
        speech.add(extra);
        let verdict = scene.session.progress().review_ply.map(|_| review::verdict(scene));
        if verdict != self.verdict {
            speech.add(verdict.clone());
            self.verdict = verdict;
        }
        if is_silent || speech.0.is_empty() {
            return;
        }
        // A quick reply is added after the move that it answers, which may not have been spoken yet.
        let is_reply = matches!(events.first(), Some(Event::Move { source: Source::Computer, .. }));
        if !is_reply {
            region.child("p", "reply").text("");
        }
        // Screen readers skip text that is the same as before, so every second message has a different ending.
        self.is_padded ^= true;
        if self.is_padded {
            speech.0.push('\u{a0}');
        }
        region.child("p", if is_reply { "reply" } else { "announcement" }).text(&speech.0);
    }
}
