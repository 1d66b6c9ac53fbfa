//! Reads the reason that a search has sent back.

use crate::game::Game;
use crate::game::explanation::Explanation;
use crate::play::json::{FromJson, Json};

/// `None` if the search found no reason.
pub fn read_explanation(game: &dyn Game, found: &Json) -> Option<Explanation> {
    let json = found.items().first()?;
    let read_line = |line: &Json| -> Option<Vec<_>> {
        line.items().iter().map(|at| game.read(&String::from_json(at).ok()?).ok()).collect()
    };
    let [worse, better] = json.get("lines").items() else { return None };
    let numbers = match json.get("numbers").items() {
        [count, other] => Some([u8::from_json(count).ok()?, u8::from_json(other).ok()?]),
        _ => None,
    };
    let code = json.text("reason").ok()?.into();
    Some(Explanation { code, numbers, lines: [read_line(worse)?, read_line(better)?] })
}
