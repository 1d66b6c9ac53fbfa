//! What the shell is told after each input. `js/wasm/api.ts` has the same shape.

use super::search::TASKS;
use super::values::refusal;
use crate::game::Seat;
use crate::game::search::{Outcome, Task};
use crate::play::json::Json;
use crate::play::snapshot;
use crate::play::tally::{self, Player};
use crate::session::{Event, Job, Session, Step};

fn players(session: &Session) -> [Player; 2] {
    Seat::BOTH.map(|seat| session.player(seat))
}

/// `null` for an event that is only for the player.
fn event(session: &Session, event: &Event) -> Json {
    let record = session.record();
    let named = |name: &str| Json::object().with("type", name);
    match event {
        Event::Ready { restored } => named("gameready").with("restored", *restored),
        Event::Start => named("gamestart"),
        Event::Move { at, player, boxes, source } => named("gamemove")
            .with("move", record.game().write(*at))
            .with("player", player.name())
            .with("boxes", Json::list(boxes.len(), &|index| boxes[index].as_str().into()))
            .with("source", source.name()),
        Event::Undo { moves } => named("gameundo").with("moves", snapshot::moves(record.game(), moves)),
        Event::Over { counted } => named("gameover")
            .with("winner", record.status().winner().map(|seat| session.player(seat).name()))
            .with("scores", snapshot::scores(record, players(session)))
            .with("assisted", session.progress().current.assisted)
            .with("counted", *counted),
        Event::Error(error) => refusal(error).with("type", "gameerror"),
        Event::Hint | Event::TallyReset | Event::SaveDeleted | Event::SaveRecovered => Json::Null,
    }
}

fn job(session: &Session, ticket: u32, job: &Job) -> Json {
    let rules = session.rules();
    let strategy =
        if let Task::Choose(index) = job.task { Some(rules.strategies[usize::from(index)]) } else { None };
    Json::object()
        .with("ticket", ticket)
        .with("game", rules.tag)
        .with("size", session.record().size().name())
        .with("position", session.record().at(job.ply).write())
        .with("task", TASKS.iter().find(|task| task.1 == job.task).map_or("choose", |task| task.0))
        .with("strategy", strategy)
        .with("seed", (job.seed as usize).to_string())
        .with("time", job.time)
        .with("delay", job.delay)
        .with("grace", job.grace)
}

fn reviewed(session: &Session, index: usize) -> Json {
    let record = session.record();
    let verdict = session.review().verdict(record, index);
    Json::object()
        .with("move", record.game().write(record.moves()[index]))
        .with("player", session.player(record.movers()[index]).name())
        .with("before", verdict.before.map(Outcome::name))
        .with("after", verdict.after.map(Outcome::name))
        .with("better", verdict.better.map(|at| record.game().write(at)))
}

pub fn report(session: &Session, step: &Step, focus: Option<&str>) -> Json {
    let (record, progress, review) = (session.record(), session.progress(), session.review());
    let state = snapshot::state(record, players(session))
        .with("strategy", session.rules().strategies[usize::from(progress.current.settings.strategy)])
        .with("opponent", session.opponent().name())
        .with("tally", tally::write(session.opponent(), session.tally()));
    let is_reviewed = review.is_awaited && review.next_ply().is_none();
    Json::object()
        .with("state", state)
        .with("events", Json::list(step.events.len(), &|index| event(session, &step.events[index])))
        .with("refusal", step.refusal.as_ref().map(refusal))
        .with("focus", focus)
        .with("job", session.job().map(|(ticket, needed)| job(session, ticket, needed)))
        .with("memo", session.suspend())
        .with("wrote", step.wrote)
        .with("hint", progress.hint.map(|hint| snapshot::hint(record.game(), hint)))
        .with("awaitsHint", session.awaits_hint())
        .with(
            "review",
            is_reviewed.then(|| Json::list(record.moves().len(), &|index| reviewed(session, index))),
        )
        .with("awaitsReview", review.is_awaited)
}
