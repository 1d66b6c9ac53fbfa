//! What a review says: of the whole match, and of the move on show.

use super::scene::Scene;
use crate::session::summary::Summary;

/// The one sentence about the match.
pub fn summary(scene: &Scene) -> String {
    let (session, opener) =
        (scene.session, scene.session.history().mover_at(scene.session.first_reviewed_ply()));
    let started = |loser| if Some(loser) == opener { "opener" } else { "second" };
    let (name, seat, from, to) = match session.summary() {
        Summary::Pending => return scene.say("review.working"),
        Summary::Unknown => ("unknown", None, 0, 0),
        Summary::NeedlessResignation => ("resigned", None, 0, 0),
        Summary::Level => ("level", None, 0, 0),
        Summary::Turned { number } => ("turned", None, 0, number),
        Summary::Settled { number } => ("settled", None, 0, number),
        Summary::Between { from, to } => ("between", None, from, to),
        Summary::Lost { loser } => ("lost", Some(started(loser)), 0, 0),
        Summary::Chance { loser, chance, number } => ("chance", Some(started(loser)), chance, number),
    };
    let key = seat.map_or(name.into(), |seat| format!("{name}-{seat}"));
    let mut text = scene.pick("summary", &key, &[("from", &from.to_string()), ("to", &to.to_string())]);
    if matches!(name, "unknown" | "settled" | "between") && session.is_proving() {
        scene.add(&mut text, "summary", "deepening");
    }
    text
}

/// The move on show and what it did, in a few sentences.
pub fn verdict(scene: &Scene) -> String {
    let (history, review) = (scene.session.history(), scene.session.review());
    let Some(index) = scene.shown.moves().len().checked_sub(1) else { return scene.say("review.start") };
    let played = history.moves()[index];
    let mut text = scene.about("moved", history.movers()[index], &[("moves", &scene.write(played))]);
    // A diagram searches nothing until someone steps through it.
    if scene.session.progress().review_ply.is_none() {
        return text;
    }
    let assessment = review.assess(history, index);
    let judgement = match (assessment.before, assessment.after, assessment.better, assessment.cost) {
        (Some(before), Some(after), Some(better), _) => {
            let key = format!("{}-to-{}", before.name(), after.name());
            scene.pick("verdict", &key, &[("move", &scene.write(better))])
        }
        (Some(_), Some(after), _, Some((boxes, better))) => {
            let values = [("count", &*usize::from(boxes).to_string()), ("move", &scene.write(better))];
            scene.pick("verdict", after.name(), &[]) + " " + &scene.fill("verdict.cost", &values)
        }
        (Some(_), Some(after), ..) => scene.pick("verdict", after.name(), &[]),
        _ if scene.session.is_proving() => scene.say("verdict.pending"),
        _ => scene.say("verdict.unknown"),
    };
    scene.join(&mut text, judgement);
    let why =
        assessment.improvement().and_then(|better| history.at(index).game().why_mistake(played, better));
    why.inspect(|why| scene.add(&mut text, "why", why));
    text
}
