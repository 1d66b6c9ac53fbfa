//! What the one live region says after a command.

use super::artist::Artist;
use super::node::Node;
use super::scene::Scene;
use super::screen::Cause;
use super::{goal, notes, review_text};
use crate::game::error::Code;
use crate::protocol::command::{Command, ViewCommand};
use crate::session::{Event, Purpose, Source};

#[derive(Default)]
pub struct Announcer {
    /// What the review last said of the move and of the match, and what the exercise did. Each is spoken when it changes.
    standing: [Option<String>; 3],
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

    /// The latest move, or the whole of a turn that the computer played, with the boxes that it took.
    fn add_moves(&mut self, scene: &Scene, source: Source) {
        let history = scene.session.history();
        let own = &history.movers()[scene.session.current().start..];
        let Some(&mover) = own.last() else { return };
        let run = if source == Source::Computer {
            own.iter().rev().take_while(|&&seat| seat == mover).count()
        } else {
            1
        };
        let ply = history.moves().len() - run;
        self.add(Some(scene.about("moved", mover, &[("moves", &scene.moves(&history.moves()[ply..]))])));
        let taken = usize::from(history.game().score(mover) - history.at(ply).game().score(mover));
        if taken > 0 && history.rules().keeps_score {
            self.add(Some(scene.about("took", mover, &[("count", &taken.to_string())])));
        }
    }

    fn add_events(&mut self, scene: &Scene, artist: &dyn Artist, events: &[Event]) {
        let announce = |name| Some(scene.pick("announce", name, &[]));
        let (session, mut last_source, mut has_changed) = (scene.session, None, false);
        for event in events {
            has_changed |= matches!(event, Event::Start | Event::Undo { .. } | Event::Over { .. });
            self.add(match event {
                Event::Move { source, .. } => last_source.replace(*source).and(None),
                Event::Start => announce("start"),
                Event::Undo { moves } if !moves.is_empty() => {
                    Some(scene.fill("announce.undo", &[("moves", &scene.moves(moves))]))
                }
                Event::Hint => scene.hint(),
                Event::TallyReset => announce("reset"),
                Event::SaveDeleted => announce("deleted"),
                Event::SaveRecovered => announce("recovered"),
                Event::Error(error) if matches!(error.code, Code::StorageFailed | Code::SaveUnreadable) => {
                    notes::notice(scene)
                }
                _ => None,
            });
        }
        // A run of captures is summed up once, when it ends.
        let goes_on = session.history().status().turn().as_ref() == session.history().movers().last();
        if let Some(source) = last_source.filter(|&source| source != Source::Computer || !goes_on) {
            self.add_moves(scene, source);
            has_changed = true;
        }
        if has_changed {
            self.add(artist.summary(scene));
            self.add(Some(scene.fill("announce.status", &[("status", &scene.status_text(&[]))])));
            self.add(notes::ending(scene));
        }
    }
}

impl Announcer {
    /// With `is_silent`, it only takes note of where things stand.
    pub fn announce(
        &mut self,
        scene: &Scene,
        artist: &dyn Artist,
        region: &mut Node,
        cause: &Cause,
        events: &[Event],
        is_silent: bool,
    ) {
        // The paragraphs are there from the start, or both they and their text would be news.
        region.set("aria-live", "polite");
        for class in ["announcement", "judgement", "reply"] {
            region.child("p", class);
        }
        let (session, mut speech) = (scene.session, Speech(String::new()));
        speech.add_events(scene, artist, events);
        speech.add(match cause {
            Cause::Match(Command::Change { .. }) if session.settings_wait() => Some(scene.say("pending")),
            Cause::View(ViewCommand::Slow) if scene.is_thinking() && session.is_computers_turn() => {
                Some(scene.status_text(&[]))
            }
            Cause::View(ViewCommand::Copied { is_copied: true }) => Some(scene.say("review.copied")),
            _ => None,
        });

        // The same verdict on another move is news too. One on a miss waits for its reason.
        if events
            .iter()
            .any(|event| matches!(event, Event::Verdict { .. } | Event::Start | Event::Undo { .. }))
        {
            self.standing[2] = None;
        }
        let is_open = session.progress().review_ply.is_some() && scene.is_reviewing();
        let is_explaining = session.job().is_some_and(|(_, job)| job.purpose == Purpose::Explain);
        let standing = [
            is_open.then(|| review_text::verdict(scene)),
            (is_open && session.review().has_settled()).then(|| review_text::summary(scene)),
            goal::text(scene).filter(|_| !is_explaining),
        ];
        for (said, now) in self.standing.iter_mut().zip(standing) {
            if *said != now {
                speech.add(now.clone());
                *said = now;
            }
        }
        if is_silent || speech.0.is_empty() {
            return;
        }

        // What follows quickly is added after the move that it answers, which may not have been spoken yet.
        let class = match (events.first(), cause) {
            (Some(Event::Move { source: Source::Computer, .. }), _) => "reply",
            (Some(Event::Verdict { .. }) | None, Cause::Match(Command::Answer { .. })) => "judgement",
            _ => {
                region.child("p", "judgement").text("");
                region.child("p", "reply").text("");
                "announcement"
            }
        };
        // Screen readers skip text that is the same as before, so every second message has a different ending.
        self.is_padded ^= true;
        if self.is_padded {
            speech.0.push('\u{a0}');
        }
        region.child("p", class).text(&speech.0);
    }
}
