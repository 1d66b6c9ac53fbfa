//! The wording that the parts of the view share.

use super::scene::Scene;
use crate::game::search::Finding;
use crate::game::{Move, Seat, Status};
use crate::play::json::{Json, Object};
use crate::play::matches::Maker;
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
        let is_you = self.roster.sole_person() == Some(seat) || player == Player::Human;
        // Where two people play at two devices, each is told of their own turn and win as "you", named or not.
        let form = match name {
            _ if is_you && player != Player::Human && matches!(group, "turn" | "won") => "human",
            Some(_) => "named",
            None if is_you => "human",
            None if self.is_computer(seat) => "computer",
            None => "player",
        };
        let who = with("mark", self.mark(seat)).with("name", name.unwrap_or_default());
        self.pick_with(group, form, who.with_all(values))
    }

    /// Whether the computer made the move at this index for a person's side.
    pub fn is_made_for_person(&self, index: usize) -> bool {
        let played = self.session.played();
        played.makers()[index] == Maker::Computer && !played.is_computers_move(index)
    }

    /// Whether the visitor made the move at this index for the computer, or tried it for a player who has a name.
    fn is_made_for_another(&self, index: usize) -> bool {
        let seat = self.session.history().movers()[index];
        self.roster.player(seat) == Player::Computer
            || (self.roster.name(seat).is_some() && self.session.is_tried(index))
    }

    /// A message about whoever made the move at this index, who need not be the player of that seat now.
    pub fn about_move(&self, group: &str, index: usize, values: Object) -> String {
        let seat = self.session.history().movers()[index];
        match self.session.played().makers()[index] {
            _ if self.roster.is_diagram() && !self.session.is_tried(index) => self.about(group, seat, values),
            Maker::Position => {
                self.pick_with(group, "player", with("mark", self.mark(seat)).with_all(values))
            }
            Maker::Computer if !self.is_computer(seat) => self.pick_with(group, "computer", values),
            Maker::Person if self.is_made_for_another(index) => {
                self.pick_with(group, "human", with("mark", self.mark(seat)).with_all(values))
            }
            Maker::Person if self.is_computer(seat) => self.about_replaced(group, seat, values),
            _ => self.about(group, seat, values),
        }
    }

    /// The index of the move that took this line or square, unless it was on the board before the match began.
    pub fn index_of(&self, at: Move) -> Option<usize> {
        let index = self.shown.moves().iter().position(|&made| made == at)?;
        (self.roster.is_diagram() || index >= self.session.played().start()).then_some(index)
    }

    /// A message about the one of two people whom the computer now stands in for.
    fn about_replaced(&self, group: &str, seat: Seat, values: Object) -> String {
        let players = self.session.players();
        let mark =
            if self.keeps_score() { self.pick("mark", players.player(seat).name()) } else { self.mark(seat) };
        let who = with("mark", mark).with("name", players.name(seat).unwrap_or_default());
        self.pick_with(
            group,
            if players.name(seat).is_some() { "named" } else { "player" },
            who.with_all(values),
        )
    }

    /// Who made these `moves`, which start at `index`.
    pub fn moved(&self, index: usize, moves: &[Move]) -> String {
        let values = self.with_moves(moves);
        if index < self.session.first_judged_ply() {
            self.fill("moved.position", values)
        } else if self.is_made_for_person(index) {
            self.fill("moved.for-you", values)
        } else {
            self.about_move("moved", index, values)
        }
    }

    /// The name of the one whose match it is, as a tally gives it.
    pub fn player_name(&self, seat: Seat) -> String {
        let players = self.session.players();
        match players.name(seat) {
            Some(name) => name.into(),
            None if self.is_computer(seat) && players.player(seat) != Player::Computer => {
                self.about_replaced("name", seat, Object::new())
            }
            None => self.name(seat),
        }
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

    /// "Move 3 of 9".
    pub fn place_in_match(&self) -> String {
        let (ply, total) = (self.shown.moves().len(), self.session.history().moves().len());
        self.fill("review.position", with("number", ply).with("count", total))
    }

    /// While the visitor tries moves for both sides, neither the computer nor a named player has a turn or wins.
    /// Returns the message to use then, and the seat that it is about.
    fn status_of_trial(&self) -> Option<(&'static str, Seat)> {
        let (seat, is_won) = match self.status() {
            _ if self.session.is_judged() => return None,
            Status::Turn(seat) => (seat, false),
            Status::Won(seat) => (seat, true),
            Status::Drawn => return None,
        };
        let key = match (self.roster.name(seat), self.roster.player(seat), is_won) {
            (Some(_), _, false) => "turn.for-named",
            (Some(_), _, true) => "won.named-side",
            (None, Player::Computer, false) => "turn.for-computer",
            (None, Player::Computer, true) => "won.computer-side",
            (None, Player::Human, true) => "won.side",
            _ => return None,
        };
        Some((key, seat))
    }

    /// Whose turn it is, or the result. `values` take the place of the player's own.
    pub fn status_text(&self, values: Object) -> String {
        let is_demonstration = self.session.board().round().is_demonstration() && !self.roster.is_diagram();
        if let Some((key, seat)) = self.status_of_trial() {
            return self.fill(key, with("name", self.roster.name(seat).unwrap_or_default()).with_all(values));
        }
        let (group, seat) = match self.status() {
            _ if self.shows_solved() => return self.say("solved"),
            _ if self.shows_given_up() => return self.say("given-up"),
            // The computer is playing the learner's side too.
            Status::Turn(_) if is_demonstration && !self.is_stepping() => return self.say("turn.computer"),
            Status::Won(seat) if is_demonstration && !self.is_computer(seat) => return self.say("won.side"),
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
        let hint = self.session.board().hint()?;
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
