//! What an exercise asks for, and how it stands.

use super::message;
use super::node::Node;
use super::scene::Scene;
use super::wording::{join, with};
use crate::game::search::Outcome;
use crate::play::attempt::{Attempt, Verdict};
use crate::protocol::control::Action;
use crate::protocol::page_action::PageAction;
use crate::protocol::snapshot::date;

/// What went wrong with the move that missed the goal.
fn miss(scene: &Scene, attempt: &Attempt) -> Option<String> {
    let played = scene.session.played();
    let at = played.history().moves()[attempt.missed_ply(played)?];
    let outcome = attempt.standing().outcomes.last().copied().flatten().map_or("loss", Outcome::name);
    let text = scene.pick_with("missed", outcome, scene.with_move(at));
    let answer = attempt.answer(played).map(|(_, answer)| answer);
    Some(attempt.why_missed().map(|why| scene.why(why, answer)).into_iter().fold(text, join))
}

/// The right move and its point, once that has been looked up for a learner who has given up.
fn answer(scene: &Scene, attempt: &Attempt) -> Option<String> {
    let (played, exercise) = (scene.session.played(), attempt.exercise());
    let Some((ply, at)) = attempt.answer(played) else {
        let is_in_vain = attempt.answer_ply(played).is_some() && attempt.ply_to_look_up(played).is_none();
        return is_in_vain.then(|| scene.say("goal.no-answer"));
    };
    let text = scene.pick_with("answer", exercise.goal.name(), scene.with_move(at));
    // A puzzle's idea is that of its first move.
    Some(match &exercise.idea {
        Some(idea) if ply == exercise.from => join(text, scene.pick("idea", idea)),
        _ => join(text, scene.pick("reason", played.history().at(ply).game().reason(at))),
    })
}

fn standing(scene: &Scene, attempt: &Attempt) -> String {
    let (played, exercise) = (scene.session.played(), attempt.exercise());
    let progress = match attempt.verdict() {
        Verdict::Solved => {
            let praise = if played.is_assisted() { "goal.solved-assisted" } else { "goal.solved" };
            return scene.add(scene.say(praise), "idea", exercise.idea.as_deref());
        }
        Verdict::Missed => {
            let text = miss(scene, attempt).unwrap_or_else(|| scene.say("goal.given-up"));
            return answer(scene, attempt).into_iter().fold(text, join);
        }
        _ if attempt.next_to_judge(played).is_some() && scene.is_thinking() => Some("judging"),
        Verdict::Open => None,
        verdict => Some(verdict.name()),
    };
    scene.add(scene.pick("goal", exercise.goal.name()), "goal", progress)
}

/// The date of the daily puzzle on the board, if that is not today.
fn other_day(scene: &Scene) -> Option<u32> {
    let day = scene.session.played().terms().day?;
    scene.session.has_next_puzzle().then_some(day)
}

pub fn text(scene: &Scene) -> Option<String> {
    if scene.session.awaits_puzzle() {
        return Some(scene.say("goal.making"));
    }
    let text = standing(scene, scene.session.attempt()?);
    let day = other_day(scene).map(|day| scene.fill("goal.other-day", with("day", date(day))));
    Some(day.into_iter().fold(text, join))
}

/// The label of the button that starts a match, on a board of exercises.
pub fn next_label(scene: &Scene) -> Option<String> {
    let key = match other_day(scene) {
        Some(_) => "goal.today",
        None if scene.session.has_next_puzzle() => "goal.next",
        None => "goal.restart",
    };
    scene.session.sets_exercises().then(|| scene.say(key))
}

/// `lacks_new` is whether the row of actions has no button to start a match.
pub fn draw(scene: &Scene, messages: &mut Node, lacks_new: bool) {
    let (session, verdict) = (scene.session, scene.session.verdict());
    let goal = message::slot(messages, "goal message");
    let Some(answers) = message::show(goal, text(scene)) else { return };
    let can = |action: PageAction| action.is_possible(session);
    if let Some(button) = scene.offer(answers, Action::TryAgain, "goal.try-again", can(PageAction::TryAgain))
    {
        button.primary(true);
    }
    scene.offer(answers, Action::Restart, "goal.from-start", can(PageAction::Restart));
    scene.offer(answers, Action::Refute, "goal.refute", can(PageAction::Refute));
    scene.offer(answers, Action::GiveUp, "goal.give-up", can(PageAction::GiveUp));
    scene.offer(answers, Action::PlayAnswer, "goal.play-answer", can(PageAction::PlayAnswer));
    let is_done = matches!(verdict, Some(Verdict::Solved | Verdict::Missed)) && !session.hides_answer();
    let next = if lacks_new && (is_done || other_day(scene).is_some()) { next_label(scene) } else { None };
    if let (Some(button), Some(next)) = (answers.button(Action::New).when(next.is_some()), next) {
        button.primary(is_done).text(next);
    }
    goal.maybe("data-verdict", verdict.map(Verdict::name));
}
