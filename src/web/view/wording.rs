//! The wording that the parts of the view share.

use super::scene::Scene;
use crate::game::search::Finding;
use crate::game::{Move, Seat, Status};
use crate::play::json::{Json, Object};
use crate::play::roster::Player;

/// The first of a message's values.
pub fn with(name: &str, value: impl Into<Json>) -> Object {
    Object::new().with(name, value)
}

/// A text with one more sentence.
pub fn join(text: String, sentence: String) -> String {
    if text.is_empty() { sentence } else { format!("{text} {sentence}") }
}

impl Scene<'_> {
    /// A text followed by the message `group.name`, if there is a name.
    pub fn add(&self, text: String, group: &str, name: Option<&str>) -> String {
        match name {
            Some(name) => join(text, self.pick(group, name)),
            None => text,
        }
    }

    /// A list with one more item, or a name with one more clause.
    pub fn append(&self, list: String, item: String) -> String {
        if list.is_empty() { item } else { [list, self.say("separator"), item].concat() }
    }

    /// A message about a player. "You" and "the computer" have their own, because grammar treats them differently.
    pub fn about(&self, group: &str, seat: Seat, values: Object) -> String {
        let (name, player) = (self.roster.name(seat), self.roster.player(seat));
        let is_you = self.roster.sole_person() == Some(seat);
        // Where two people play at two devices, each is told of their own turn and win as "you", named or not.
        let form = match name {
            _ if is_you && player != Player::Human && matches!(group, "turn" | "won") => "human",
            Some(_) => "named",
            None if is_you => "human",
            None if player == Player::Computer => "computer",
            None => "player",
        };
        let who = with("mark", self.mark(seat)).with("name", name.unwrap_or_default());
        self.pick_with(group, form, who.with_all(values))
    }

    pub fn name(&self, seat: Seat) -> String {
        self.roster.name(seat).map_or_else(|| self.about("name", seat, Object::new()), String::from)
    }

    pub fn level(&self, level: u8) -> String {
        self.fill("level.name", with("number", level))
    }

    /// A move, as the value of `{move}`.
    pub fn with_move(&self, at: Move) -> Object {
        with("move", self.shown.game().write(at))
    }

    /// A list of moves, as the value of `{moves}`.
    pub fn with_moves(&self, moves: &[Move]) -> Object {
        let add = |list, &at| self.append(list, self.shown.game().write(at));
        with("moves", moves.iter().fold(String::new(), add))
    }

    /// Whose turn it is, or the result. `values` take the place of the player's own.
    pub fn status_text(&self, values: Object) -> String {
        let (group, seat) = match self.status() {
            _ if self.shows_solved() => return self.say("solved"),
            Status::Turn(seat) if self.is_thinking() && self.session.is_computers_turn() => {
                if self.roster.name(seat).is_none() {
                    return self.say("thinking");
                }
                ("thinking", seat)
            }
            Status::Turn(seat) => ("turn", seat),
            Status::Won(seat) => ("won", seat),
            Status::Drawn => return self.say("drawn"),
        };
        self.about(group, seat, values)
    }

    /// What is proven of a move, such as "wins by 2".
    pub fn result(&self, finding: Finding) -> String {
        let Some(outcome) = finding.outcome else { return self.say("result.unknown") };
        match finding.margin.filter(|&margin| margin != 0 && self.keeps_score()) {
            Some(margin) => self.pick_with("margin", outcome.name(), with("count", margin.unsigned_abs())),
            None => self.pick("result", outcome.name()),
        }
    }

    pub fn hint(&self) -> Option<String> {
        let hint = self.session.progress().hint?;
        let proof = match (hint.outcome, hint.margin) {
            (None, _) => "hint.estimate",
            (_, None) => "hint.proven-result",
            _ => "hint.proven-best",
        };
        let values = self
            .with_move(hint.at)
            .with("reason", self.pick("reason", self.session.history().game().reason(hint.at)))
            .with("proof", self.fill(proof, with("result", self.result(hint))));
        Some(self.fill("hint.text", values))
    }
}
