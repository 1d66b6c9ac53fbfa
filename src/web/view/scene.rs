//! What every part of the view draws from, and the wording that they share.

use js_sys::{Object, Reflect};

use super::node::Node;
use super::screen::Screen;
use crate::game::search::Finding;
use crate::game::{Move, Seat, Status};
use crate::play::controls::Control;
use crate::play::exercise::Verdict;
use crate::play::history::History;
use crate::play::matches::Mode;
use crate::play::roster::{Player, Roster};
use crate::play::setup::Activity;
use crate::protocol::control::Action;
use crate::session::Session;
use crate::web::host::Host;

pub struct Scene<'a> {
    pub session: &'a Session,
    pub screen: &'a Screen,
    pub roster: Roster<'a>,
    /// The match as far as the board shows it.
    pub shown: History,
    /// The letter or digit that stands for each seat.
    marks: [String; 2],
    host: &'a Host,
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

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session, screen: &'a Screen, host: &'a Host) -> Self {
        let mut scene = Self {
            session,
            screen,
            roster: session.roster(),
            shown: session.shown(),
            marks: Default::default(),
            host,
        };
        // Only boxes carry initials. Noughts and crosses go by seat.
        let initial = |seat| match scene.roster.name(seat) {
            _ if !session.rules().keeps_score => String::new(),
            Some(name) => host.initial(name),
            None => scene.pick("mark", scene.roster.player(seat).name(), &[]),
        };
        let mut marks = [initial(Seat::First), initial(Seat::Second)];
        if marks[0] == marks[1] {
            marks = [scene.say("mark.first"), scene.say("mark.second")];
        }
        scene.marks = marks;
        scene
    }

    /// Whether the review's controls are on show.
    pub fn is_reviewing(&self) -> bool {
        let (session, attributes) = (self.session, self.session.attributes());
        let is_stepping = attributes.readonly || session.progress().review_ply.is_some();
        is_stepping && session.can_review() && attributes.shows(Control::Review)
    }

    /// Whether the board is one for exercises, and not one for matches that has a mistake to retry.
    pub fn sets_exercises(&self) -> bool {
        let is_authored =
            matches!(self.session.attributes().setup.activity, Activity::Goal(_) | Activity::Puzzles(..));
        is_authored && !matches!(self.session.current().mode, Mode::Contest)
    }

    pub fn is_thinking(&self) -> bool {
        self.screen.is_thinking(self.session)
    }

    /// A button with the message `key`, if `is_shown`.
    #[inline(never)]
    pub fn offer<'n>(
        &self,
        row: &'n mut Node,
        action: Action,
        key: &str,
        is_shown: bool,
    ) -> Option<&'n mut Node> {
        Some(row.button(action).when(is_shown)?.text(&self.say(key)))
    }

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

    /// Adds a sentence to a text.
    #[inline(never)]
    pub fn join(&self, text: &mut String, sentence: String) {
        if !text.is_empty() {
            text.push(' ');
        }
        *text += &sentence;
    }

    /// Adds the message `group.name` to a text.
    #[inline(never)]
    pub fn add(&self, text: &mut String, group: &str, name: &str) {
        self.join(text, self.pick(group, name, &[]));
    }

    /// A message about a player. "You" and "the computer" have their own, because grammar treats them differently.
    #[inline(never)]
    pub fn about(&self, group: &str, seat: Seat, values: Values) -> String {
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
        let who = object(&[("mark", self.mark(seat)), ("name", name.unwrap_or_default())]);
        self.host.translate(&format!("{group}.{form}"), &Object::assign(&who, &object(values)))
    }

    pub fn name(&self, seat: Seat) -> String {
        self.roster.name(seat).map_or_else(|| self.about("name", seat, &[]), String::from)
    }

    pub fn mark(&self, seat: Seat) -> &str {
        &self.marks[seat as usize]
    }

    /// Which colour a seat has, as its name in parts and custom properties.
    pub fn side(&self, seat: Seat) -> &'static str {
        ["one", "two"][self.roster.side(seat)]
    }

    pub fn level(&self, level: u8) -> String {
        self.fill("level.name", &[("number", &usize::from(level).to_string())])
    }

    pub fn write(&self, at: Move) -> String {
        self.shown.game().write(at).into()
    }

    /// How the match stands at the move on show.
    pub fn status(&self) -> Status {
        let played = self.session.current();
        if self.shown == played.history { played.status() } else { self.shown.status() }
    }

    /// Whether the status is that an exercise is solved.
    pub fn shows_solved(&self) -> bool {
        self.session.verdict() == Some(Verdict::Solved) && self.session.progress().review_ply.is_none()
    }

    /// Whose turn it is, or the result. `values` take the place of the player's own.
    pub fn status_text(&self, values: Values) -> String {
        match self.status() {
            _ if self.shows_solved() => self.say("solved"),
            Status::Turn(seat) if self.is_thinking() && self.session.is_computers_turn() => self
                .roster
                .name(seat)
                .map_or_else(|| self.say("thinking"), |_| self.about("thinking", seat, values)),
            Status::Turn(seat) => self.about("turn", seat, values),
            Status::Won(seat) => self.about("won", seat, values),
            Status::Drawn => self.say("drawn"),
        }
    }

    /// What is proven of a move, such as "wins by 2".
    pub fn result(&self, finding: Finding) -> String {
        let Some(outcome) = finding.outcome else { return self.say("result.unknown") };
        match finding.margin.filter(|&margin| margin != 0 && self.session.rules().keeps_score) {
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
        let reason = self.pick("reason", self.session.history().game().reason(hint.at), &[]);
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
