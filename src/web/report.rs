//! What the shell is told after each input. `js/wasm/api.ts` has the same shape.

use serde::Serialize;

use super::search::{Found, TASKS};
use super::state::{Counts, State};
use super::values::Refusal;
use crate::game::Seat;
use crate::search::{Outcome, Task};
use crate::session::{Event, Job, Session, Step};
use crate::tally::tally_names;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(clippy::enum_variant_names, reason = "they are the names of the events")]
enum PageEvent {
    GameReady { restored: bool },
    GameStart,
    GameMove { r#move: String, player: &'static str, boxes: Vec<String>, source: &'static str },
    GameUndo { moves: Vec<String> },
    GameOver { winner: Option<&'static str>, scores: Counts, assisted: bool, counted: bool },
    GameError { code: &'static str, message: String },
}

impl PageEvent {
    fn new(session: &Session, state: &State, event: Event) -> Option<Self> {
        let record = session.record();
        Some(match event {
            Event::Ready { restored } => Self::GameReady { restored },
            Event::Start => Self::GameStart,
            Event::Move { at, player, boxes, source } => Self::GameMove {
                r#move: record.game().write(at),
                player: player.name(),
                boxes,
                source: source.name(),
            },
            Event::Undo { moves } => Self::GameUndo { moves: record.names(&moves) },
            Event::Over { counted } => {
                let assisted = session.progress().current.assisted;
                Self::GameOver { winner: state.winner, scores: state.scores.clone(), assisted, counted }
            }
            Event::Error(error) => Self::GameError { code: error.code.name(), message: error.message },
            Event::Hint | Event::TallyReset | Event::SaveDeleted | Event::SaveRecovered => return None,
        })
    }
}

#[derive(Serialize)]
struct Ticket {
    ticket: u32,
    game: &'static str,
    size: String,
    position: String,
    task: &'static str,
    strategy: Option<&'static str>,
    seed: String,
    time: Option<u32>,
    delay: u32,
    grace: u32,
}

impl Ticket {
    fn new(session: &Session, ticket: u32, job: &Job) -> Self {
        let rules = session.rules();
        Self {
            ticket,
            game: rules.tag,
            size: session.record().size().name(),
            position: session.record().at(job.ply).write(),
            task: TASKS.iter().find(|task| task.1 == job.task).map_or("choose", |task| task.0),
            strategy: if let Task::Choose(index) = job.task {
                Some(rules.strategies[usize::from(index)])
            } else {
                None
            },
            seed: job.seed.to_string(),
            time: job.time,
            delay: job.delay,
            grace: job.grace,
        }
    }
}

#[derive(Serialize)]
struct Reviewed {
    r#move: String,
    player: &'static str,
    before: Option<&'static str>,
    after: Option<&'static str>,
    better: Option<String>,
}

fn reviewed(session: &Session) -> Vec<Reviewed> {
    let record = session.record();
    let entry = |index| {
        let verdict = session.review().verdict(record, index);
        Reviewed {
            r#move: record.game().write(record.moves()[index]),
            player: session.player(record.movers()[index]).name(),
            before: verdict.before.map(Outcome::name),
            after: verdict.after.map(Outcome::name),
            better: verdict.better.map(|at| record.game().write(at)),
        }
    };
    (0..record.moves().len()).map(entry).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    state: State,
    events: Vec<PageEvent>,
    refusal: Option<Refusal>,
    focus: Option<&'static str>,
    job: Option<Ticket>,
    memo: String,
    wrote: bool,
    hint: Option<Found>,
    awaits_hint: bool,
    review: Option<Vec<Reviewed>>,
    awaits_review: bool,
}

impl Report {
    pub fn new(session: &Session, step: Step, focus: Option<&'static str>) -> Self {
        let (record, progress, review) = (session.record(), session.progress(), session.review());
        let mut state = State::new(record, Seat::BOTH.map(|seat| session.player(seat)));
        state.strategy = Some(session.rules().strategies[usize::from(progress.current.settings.strategy)]);
        state.opponent = Some(session.opponent().name());
        state.tally =
            Some(Counts(tally_names(session.opponent()).into_iter().zip(session.tally()).collect()));
        Self {
            events: step
                .events
                .into_iter()
                .filter_map(|event| PageEvent::new(session, &state, event))
                .collect(),
            state,
            refusal: step.refusal.map(Refusal::from),
            focus,
            job: session.job().map(|(ticket, job)| Ticket::new(session, ticket, job)),
            memo: session.suspend(),
            wrote: step.wrote,
            hint: progress.hint.map(|hint| Found::new(record.game(), hint, true)),
            awaits_hint: session.awaits_hint(),
            review: (review.is_awaited && review.next_ply().is_none()).then(|| reviewed(session)),
            awaits_review: review.is_awaited,
        }
    }
}
