//! What the one live region says after a command.

use super::node::Node;
use super::scene::Scene;
use super::screen::Cause;
use super::wording::with;
use super::{board, goal, notes, review_text, values};
use crate::game::error::Code;
use crate::play::json::Object;
use crate::play::matches::Maker;
use crate::play::review::summary::Summary;
use crate::protocol::command::{Command, ViewCommand};
use crate::session::{Event, Purpose, Source};

#[derive(Default)]
pub struct Announcer {
    /// What the review last said of the move and of the match, the best of the values, and what the exercise did.
    /// Each is spoken when it changes.
    verdict: Option<String>,
    summary: Option<String>,
    values: Option<String>,
    goal: Option<String>,
    /// Whether the last announcement ended in an extra space.
    is_padded: bool,
}

/// The sentences of one announcement.
struct Speech(String);

impl Speech {
    fn add(&mut self, sentence: Option<String>) {
        if let Some(sentence) = sentence {
            self.0 += &sentence;
            self.0.push(' ');
        }
    }

    /// Adds what stands `now`, unless it was `said` last time.
    fn add_news(&mut self, said: &mut Option<String>, now: Option<String>) {
        if *said != now {
            self.add(now.clone());
            *said = now;
        }
    }

    /// The latest move, or the whole of a turn that the computer played, with the boxes that it took.
    fn add_moves(&mut self, scene: &Scene) {
        let (history, makers) = (scene.session.history(), scene.session.played().makers());
        let Some(last) = makers.len().checked_sub(1) else { return };
        let mover = history.movers()[last];
        let is_in_run = |ply: &usize| makers[*ply] == Maker::Computer && history.movers()[*ply] == mover;
        let first = (0..=last).rev().take_while(is_in_run).last().unwrap_or(last);
        self.add(Some(scene.moved(first, &history.moves()[first..])));
        // Boxes that the computer takes for a person are not its own, and the score follows.
        if scene.keeps_score() && !scene.is_made_for_person(first) {
            let taken = history.game().score(mover) - history.at(first).game().score(mover);
            let count = with("count", taken);
            self.add((taken > 0).then(|| {
                if scene.session.is_tried(first) {
                    scene.about_move("took", first, count)
                } else {
                    scene.about("took", mover, count)
                }
            }));
        }
    }

    fn add_events(&mut self, scene: &Scene, events: &[Event]) {
        let session = scene.session;
        let mut last_source = None;
        let mut has_changed = false;
        for event in events {
            has_changed |= matches!(event, Event::Start | Event::Undo { .. } | Event::Over { .. });
            self.add(match event {
                Event::Move { source, .. } => {
                    last_source = Some(*source);
                    None
                }
                Event::Start => Some(scene.say("announce.start")),
                Event::Returned => Some(scene.say("announce.returned")),
                // A tried move leaves the rest of the match, which is kept and need not be read out.
                Event::Undo { .. }
                    if events
                        .iter()
                        .any(|event| matches!(event, Event::Move { source: Source::User, .. })) =>
                {
                    Some(scene.say("side-line.text"))
                }
                Event::Undo { moves } if !moves.is_empty() => {
                    Some(scene.fill("announce.undo", scene.with_moves(moves)))
                }
                Event::Hint => scene.hint(),
                Event::TallyReset if session.sync().has_unsaved_reset() => {
                    Some(scene.say("announce.reset-unsaved"))
                }
                Event::TallyReset => Some(scene.say("announce.reset")),
                Event::SaveDeleted => Some(scene.say("announce.deleted")),
                Event::SaveRecovered => Some(scene.say("announce.recovered")),
                Event::Error(error) if matches!(error.code, Code::StorageFailed | Code::SaveUnreadable) => {
                    notes::notice(scene)
                }
                _ => None,
            });
        }
        // A run of captures is summed up once, when it ends.
        let goes_on = scene.keeps_score()
            && session.history().status().turn().as_ref() == session.history().movers().last();
        if last_source.is_some_and(|source| source != Source::Computer || !goes_on) {
            self.add_moves(scene);
            has_changed = true;
        }
        if has_changed {
            self.add(board::artist(scene).summary(scene));
            self.add(Some(scene.fill("announce.status", with("status", scene.status_text(Object::new())))));
            self.add(notes::ending(scene));
        }
    }
}

impl Announcer {
    /// With `is_silent`, it only takes note of where things stand.
    pub fn announce(
        &mut self,
        scene: &Scene,
        region: &mut Node,
        cause: &Cause,
        events: &[Event],
        is_silent: bool,
    ) {
        // The paragraphs are there from the start, or both they and their text would be news.
        region.set("aria-live", "polite");
        region.paragraph("announcement");
        region.paragraph("judgement");
        region.paragraph("reply");
        let (session, mut speech) = (scene.session, Speech(String::new()));
        speech.add_events(scene, events);
        speech.add(match cause {
            Cause::Match(Command::Change { .. }) if session.settings_wait() => Some(scene.say("pending")),
            Cause::View(ViewCommand::Slow) if scene.is_thinking() && session.is_computers_turn() => {
                Some(scene.status_text(Object::new()))
            }
            Cause::View(ViewCommand::Copied { is_copied: true }) => Some(scene.say("review.copied")),
            _ => None,
        });

        // The same verdict on another move is news too. One on a miss waits for its reason.
        if events
            .iter()
            .any(|event| matches!(event, Event::Verdict { .. } | Event::Start | Event::Undo { .. }))
        {
            self.goal = None;
        }
        let is_open = scene.is_stepping() && scene.is_reviewing();
        let is_explaining = session
            .jobs()
            .iter()
            .any(|(_, job)| matches!(job.purpose, Purpose::FindAnswer | Purpose::ExplainMiss));
        let awaits_reason =
            session.shown_ply().checked_sub(1).is_some_and(|index| session.is_explaining(index));
        let has_summary = is_open && scene.judges() && session.summary() != Summary::Pending;
        speech.add_news(&mut self.verdict, (is_open && !awaits_reason).then(|| review_text::verdict(scene)));
        speech.add_news(&mut self.summary, has_summary.then(|| review_text::summary(scene)));
        speech.add_news(&mut self.values, values::announcement(scene));
        speech.add_news(&mut self.goal, if is_explaining { None } else { goal::text(scene) });
        if is_silent || speech.0.is_empty() {
            return;
        }

        // What follows quickly is added after the move that it answers, which may not have been spoken yet.
        let class = match (events.first(), cause) {
            (Some(Event::Move { source: Source::Computer, .. }), _) => "reply",
            (Some(Event::Verdict { .. }) | None, Cause::Match(Command::Answer { .. })) => "judgement",
            _ => {
                region.paragraph("judgement").text("");
                region.paragraph("reply").text("");
                "announcement"
            }
        };
        // Screen readers skip text that is the same as before, so every second message has a different ending.
        self.is_padded = !self.is_padded;
        if self.is_padded {
            speech.0.push('\u{a0}');
        }
        region.paragraph(class).text(speech.0);
    }
}
