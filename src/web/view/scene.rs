//! What every part of the view draws from, and the wording that they share.

use js_sys::{Object, Reflect};

use super::board::Artist;
use crate::game::search::Finding;
use crate::game::{Move, Seat, Status};
use crate::play::history::History;
use crate::play::tally::Player;
use crate::session::Session;
use crate::web::element::Host;

pub struct Scene<'a> {
    pub session: &'a Session,
    /// The match as far as the board shows it.
    pub shown: History,
    pub artist: Box<dyn Artist>,
    pub host: &'a Host,
}

/// The values of a message's `{placeholders}`. `count` also picks the plural form.
pub type Values<'a> = &'a [(&'a str, &'a str)];

fn object(values: Values) -> Object {
    let object = Object::new();
    for &(name, value) in values {
        Reflect::set(&object, &name.into(), &value.into()).ok();
    }
    object
}

impl Scene<'_> {
    #[inline(never)]
    pub fn fill(&self, key: &str, values: Values) -> String {
        self.host.translate(key, &object(values))
    }

    #[inline(never)]
    pub fn say(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The message `group.name`.
    #[inline(never)]
    pub fn pick(&self, group: &str, name: &str, values: Values) -> String {
        self.fill(&format!("{group}.{name}"), values)
    }

    /// A message about a player. "You" and "the computer" have their own, because grammar treats them differently.
    #[inline(never)]
    pub fn about(&self, group: &str, seat: Seat, values: Values) -> String {
        let name = match self.session.player(seat) {
            player @ (Player::Human | Player::Computer) => player.name(),
            _ => "player",
        };
        let values = Object::assign(&object(&[("mark", &self.mark(seat))]), &object(values));
        self.host.translate(&format!("{group}.{name}"), &values)
    }

    /// The letter or digit that stands for a player on the board.
    pub fn mark(&self, seat: Seat) -> String {
        self.pick("mark", self.artist.marked_as(seat, self.session.player(seat)).name(), &[])
    }

    /// The seats in the order in which their players are shown.
    pub fn seats(&self) -> [Seat; 2] {
        Player::seats_in_order(self.session.player(Seat::First))
    }

    /// Which colour a seat has, as its name in parts and custom properties.
    pub fn side(&self, seat: Seat) -> &'static str {
        ["one", "two"][self.session.player(seat).side()]
    }

    pub fn write(&self, at: Move) -> String {
        self.shown.game().write(at)
    }

    /// Whose turn it is, or the result.
    pub fn status(&self, status: Status) -> String {
        match status {
            Status::Turn(seat) => self.about("turn", seat, &[]),
            Status::Won(seat) => self.about("won", seat, &[]),
            Status::Drawn => self.say("drawn"),
        }
    }

    /// What is proven of a move, such as "wins by 2".
    pub fn result(&self, finding: Finding) -> String {
        let Some(outcome) = finding.outcome else { return self.say("result.unknown") };
        match finding.margin.filter(|&margin| margin != 0 && self.artist.keeps_score()) {
            Some(margin) => self.pick(
                "margin",
                outcome.name(),
                &[("count", &usize::from(margin.unsigned_abs()).to_string())],
            ),
            None => self.pick("result", outcome.name(), &[]),
        }
    }

    pub fn hint(&self) -> Option<String> {
        let hint = self.session.progress().hint?;
        let reason = self.pick("reason", self.session.record().game().reason(hint.at), &[]);
        let proof = match (hint.outcome, hint.margin) {
            (None, _) => "estimate",
            (_, None) => "proven-result",
            _ => "proven-best",
        };
        let proof = self.pick("hint", proof, &[("result", &self.result(hint))]);
        Some(
            self.fill("hint.text", &[("move", &self.write(hint.at)), ("reason", &reason), ("proof", &proof)]),
        )
    }

    /// Adds an item to a list, or a clause to a name.
    #[inline(never)]
    pub fn append(&self, list: &mut String, item: String) {
        if !list.is_empty() {
            *list += &self.say("separator");
        }
        *list += &item;
    }

    pub fn moves(&self, moves: &[Move]) -> String {
        let mut list = String::new();
        for &at in moves {
            self.append(&mut list, self.write(at));
        }
        list
    }
}
