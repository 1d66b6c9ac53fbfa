//! Says why a move was a mistake.

use super::scene::Scene;
use super::wording::{join, with};
use crate::game::Move;
use crate::game::explanation::Explanation;
use crate::play::json::Object;

/// The reasons that have their own sentence about the better move. The others only give its count, if they have one.
const WITH_OWN_CONTRAST: [&str; 4] =
    ["chain-count", "lost-control", "allowed-long-chain", "missed-long-chain"];

impl Scene<'_> {
    /// The reason, and then what `better` leads to instead. An exercise leaves that out, as it is the answer.
    pub fn why(&self, explanation: &Explanation, better: Option<Move>) -> String {
        let Explanation { code, numbers, .. } = explanation;
        let count = |line: usize| numbers.map_or_else(Object::new, |numbers| with("count", numbers[line]));
        let text = self.pick_with("why", code, count(0));
        let contrast = if WITH_OWN_CONTRAST.contains(&code.as_str()) {
            Some(code.as_str())
        } else {
            numbers.and(Some("count"))
        };
        let Some((contrast, better)) = contrast.zip(better) else { return text };
        join(text, self.fill(&format!("why.{contrast}-instead"), self.with_move(better).with_all(count(1))))
    }
}
