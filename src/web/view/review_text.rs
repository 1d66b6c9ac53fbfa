//! What a review says: of the whole match, and of the move on show.

use super::scene::Scene;
use super::wording::{join, with};
use crate::play::review::proofs::Assessment;
use crate::play::review::summary::Summary;

/// The one sentence about the match.
pub fn summary(scene: &Scene) -> String {
    let session = scene.session;
    let opener = session.history().mover_at(session.first_judged_ply());
    let summary = session.summary();
    let (name, from, to) = match summary {
        Summary::Pending => return scene.say("review.working"),
        Summary::Unknown => ("unknown", 0, 0),
        Summary::NeedlessResignation => ("resigned", 0, 0),
        Summary::Level => ("level", 0, 0),
        Summary::Turned { number } => ("turned", 0, number),
        Summary::Settled { number } => ("settled", 0, number),
        Summary::Between { from, to } => ("between", from, to),
        Summary::Lost { loser } => (if Some(loser) == opener { "lost-opener" } else { "lost-second" }, 0, 0),
        Summary::Chance { loser, chance, number } => {
            (if Some(loser) == opener { "chance-opener" } else { "chance-second" }, chance, number)
        }
    };
    let has_gaps = matches!(summary, Summary::Unknown | Summary::Settled { .. } | Summary::Between { .. });
    let is_deepening = session.review().proofs().is_deepening(session.first_judged_ply());
    let text = scene.pick_with("summary", name, with("from", from).with("to", to));
    scene.add(text, "summary", (has_gaps && is_deepening).then_some("deepening"))
}

/// What can be said of a move whose effect is not proven.
fn unproven(scene: &Scene, assessment: Assessment) -> String {
    match assessment.chance {
        Some(chance) => scene.fill("verdict.chance", with("number", chance)),
        None if scene.session.is_proving() => scene.say("verdict.pending"),
        None => scene.add(
            scene.say("verdict.unknown"),
            "verdict",
            assessment.after.is_none().then_some("no-estimate"),
        ),
    }
}

/// Why the move at this index was worse than another, once that has been found.
pub fn reason(scene: &Scene, index: usize) -> Option<String> {
    Some(scene.why(scene.session.explanation(index)?, scene.session.assess(index).improvement()))
}

/// The move on show and what it did, in a few sentences.
pub fn verdict(scene: &Scene) -> String {
    let Some(&played) = scene.shown.moves().last() else {
        return scene.say(if scene.shown.write_setup().is_some() { "review.setup" } else { "review.start" });
    };
    let index = scene.shown.moves().len() - 1;
    let text = scene.moved(index, &[played]);
    // A diagram searches nothing until someone steps through it.
    if !(scene.is_open() && scene.session.is_judged()) || index < scene.session.first_judged_ply() {
        return text;
    }
    let assessment = scene.session.assess(index);
    let judgement = match (assessment.before, assessment.after, assessment.better, assessment.cost) {
        (Some(before), Some(after), Some(better), _) => {
            let key = format!("verdict.{}-to-{}", before.name(), after.name());
            scene.fill(&key, scene.with_move(better))
        }
        (Some(_), Some(after), _, Some((boxes, better))) if scene.keeps_score() => {
            let cost = scene.fill("verdict.cost", scene.with_move(better).with("count", boxes));
            join(scene.pick("verdict", after.name()), cost)
        }
        (Some(_), Some(after), ..) if !assessment.is_mistake() => scene.pick("verdict", after.name()),
        // The values may prove what the review has only estimated, and the two must not disagree.
        _ if scene.session.shows_values() => return text,
        _ => unproven(scene, assessment),
    };
    reason(scene, index).into_iter().fold(join(text, judgement), join)
}
