//! What the card would say whatever `controls` hides, for a page that shows it in its own way.

use super::scene::Scene;
use super::{deck, goal, review_text};
use crate::play::json::Object;
use crate::protocol::report::Sentences;

pub fn of(scene: &Scene) -> Sentences {
    let has_summary = scene.is_open() && scene.session.is_judged();
    Sentences {
        status: scene.status_text(Object::new()),
        hint: deck::hint(scene),
        goal: goal::text(scene),
        summary: has_summary.then(|| review_text::summary(scene)),
        verdict: scene.session.is_in_review().then(|| review_text::verdict(scene)),
    }
}
