//! What an exercise asks for, and how it stands.

use super::message;
use super::node::Node;
use super::scene::Scene;
use crate::game::search::Outcome;
use crate::play::controls::Control;
use crate::play::exercise::Verdict;
use crate::play::setup::Activity;
use crate::protocol::control::Action;

pub fn text(scene: &Scene) -> Option<String> {
    let session = scene.session;
    if session.awaits_puzzle() {
        return Some(scene.say("goal.making"));
    }
    let (exercise, history) = (session.exercise()?, session.history());
    let progress = match (session.verdict()?, session.missed_ply()) {
        (Verdict::Solved, _) => {
            let praise = if session.current().assisted { "goal.solved-assisted" } else { "goal.solved" };
            return Some(scene.add(scene.say(praise), "idea", exercise.idea));
        }
        (_, Some(ply)) => {
            let outcome = exercise.outcomes.last().copied().flatten().map_or("loss", Outcome::name);
            let missed = scene.pick_with("missed", outcome, scene.with_move(history.moves()[ply]));
            return Some(scene.add(missed, "why", session.why_missed()));
        }
        (Verdict::Missed, None) => return Some(scene.say("goal.given-up")),
        _ if exercise.next_to_judge(history).is_some() && scene.is_thinking() => Some("judging"),
        (Verdict::Open, _) => None,
        (verdict, _) => Some(verdict.name()),
    };
    Some(scene.add(scene.pick("goal", exercise.goal.name()), "goal", progress))
}

/// The label of the button that starts a match, on a board of exercises.
pub fn next_label(scene: &Scene) -> Option<String> {
    let has_next = scene.session.has_next_puzzle();
    scene.sets_exercises().then(|| scene.say(if has_next { "goal.next" } else { "goal.restart" }))
}

/// `lacks_new` is whether the row of actions has no button to start a match.
pub fn draw(scene: &Scene, messages: &mut Node, lacks_new: bool) {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let goal = message::slot(messages, "goal message");
    let Some(answers) = message::show(goal, text(scene)) else { return };
    let (verdict, miss) = (session.verdict(), session.missed_ply().filter(|_| !scene.is_reviewing()));
    let first_move =
        session.exercise().and_then(|exercise| exercise.plies(session.history()).first().copied());
    let can_refute = miss.is_some() && !session.is_refuting() && !scene.is_over();
    // Giving up leads to the answer, or to the next puzzle.
    let leads_on = scene.shows(Control::Review) || matches!(attributes.setup.activity, Activity::Puzzles(..));

    if let Some(button) = scene.offer(answers, Action::TryAgain, "goal.try-again", miss.is_some()) {
        button.primary(true);
    }
    scene.offer(answers, Action::Restart, "goal.from-start", miss.is_some() && miss != first_move);
    scene.offer(answers, Action::Refute, "goal.refute", can_refute);
    scene.offer(answers, Action::GiveUp, "goal.give-up", leads_on && session.hides_answer());
    let is_done = matches!(verdict, Some(Verdict::Solved | Verdict::Missed)) && !session.hides_answer();
    let next = next_label(scene).filter(|_| lacks_new && is_done);
    if let (Some(button), Some(next)) = (answers.button(Action::New).when(next.is_some()), next) {
        button.primary(true).text(next);
    }
    goal.maybe("data-verdict", verdict.map(Verdict::name));
}
