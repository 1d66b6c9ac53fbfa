//! What every part of the view draws from.

use super::node::Node;
use super::screen::Screen;
use crate::game::{Seat, Status};
use crate::play::attempt::Verdict;
use crate::play::controls::Control;
use crate::play::history::History;
use crate::play::json::{Json, Object};
use crate::play::roster::{Mover, Player, Roster};
use crate::protocol::control::Action;
use crate::session::Session;
use crate::web::host::Host;
use crate::web::values::to_js;

pub struct Scene<'a> {
    pub session: &'a Session,
    pub screen: &'a Screen,
    pub roster: Roster,
    /// The match as far as the board shows it.
    pub shown: History,
    /// The letter or digit that stands for each seat.
    marks: [String; 2],
    host: &'a Host,
}

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session, screen: &'a Screen, host: &'a Host) -> Self {
        let (roster, shown) = (session.roster(), session.shown());
        let mut scene = Self { session, screen, roster, shown, marks: Default::default(), host };
        // Only boxes carry initials. Noughts and crosses go by seat.
        if scene.keeps_score() {
            scene.marks = Seat::BOTH.map(|seat| scene.initial(seat));
        }
        if !scene.keeps_score() || scene.marks[0] == scene.marks[1] {
            scene.marks = [scene.say("mark.first"), scene.say("mark.second")];
            // Two people keep their digits when they take turns to open.
            if scene.keeps_score() && scene.roster.player(Seat::First) == Player::Second {
                scene.marks.swap(0, 1);
            }
        }
        scene
    }

    fn initial(&self, seat: Seat) -> String {
        let player = if self.is_computer(seat) { Player::Computer } else { self.roster.player(seat) };
        self.roster
            .name(seat)
            .map_or_else(|| self.pick("mark", player.name()), |name| self.host.initial(name))
    }

    /// Whether the computer has this seat, as its own or standing in for one of two people.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.roster.mover(seat) == Mover::Computer || self.roster.player(seat) == Player::Computer
    }

    pub fn keeps_score(&self) -> bool {
        self.session.rules().keeps_score
    }

    pub fn shows(&self, control: Control) -> bool {
        self.session.attributes().shows(control)
    }

    /// Whether the match has ended, whichever move is on show.
    pub fn is_over(&self) -> bool {
        self.session.played().status().is_over()
    }

    /// Whether someone has opened the review. A diagram shows its controls before that.
    pub fn is_stepping(&self) -> bool {
        self.session.review().step().is_some()
    }

    /// Whether the review is at work, as it always is on an analysis board.
    pub fn is_open(&self) -> bool {
        self.is_stepping() || self.session.is_analysing()
    }

    /// Whether the panel of a review or an analysis board is on show.
    pub fn is_reviewing(&self) -> bool {
        let session = self.session;
        let is_wanted =
            self.shows(Control::Review) || (session.is_analysing() && self.shows(Control::Analysis));
        session.is_in_review() && is_wanted
    }

    /// Whether that panel has a match to judge, with a timeline and verdicts.
    pub fn judges(&self) -> bool {
        self.is_reviewing() && self.session.is_judged() && self.shows(Control::Review)
    }

    pub fn can_close_review(&self) -> bool {
        !self.session.attributes().readonly && !self.session.is_analysing()
    }

    /// How many moves are on the board at the move that matters most, once that is known.
    pub fn key_ply(&self) -> Option<usize> {
        self.session.review().proofs().key_ply(self.session.first_judged_ply())
    }

    /// Whether the card says that new settings wait. A page with a panel of its own says so itself.
    pub fn shows_pending(&self) -> bool {
        self.session.settings_wait() && self.shows(Control::Settings)
    }

    pub fn is_thinking(&self) -> bool {
        self.screen.is_thinking(self.session)
    }

    /// How the match stands at the move on show.
    pub fn status(&self) -> Status {
        let played = self.session.played();
        if self.shown == *played.history() { played.status() } else { self.shown.status() }
    }

    /// Whether the status is that an exercise is solved.
    pub fn shows_solved(&self) -> bool {
        self.session.verdict() == Some(Verdict::Solved) && !self.is_stepping()
    }

    /// Whether the status is that an exercise has been given up, which is no win for the computer.
    pub fn shows_given_up(&self) -> bool {
        let is_given_up = self.session.attempt().is_some_and(|attempt| attempt.standing().is_given_up);
        is_given_up
            && (self.status().is_over()
                || self.session.ply_showing_answer() == Some(self.shown.moves().len()))
    }

    pub fn mark(&self, seat: Seat) -> String {
        self.marks[seat as usize].clone()
    }

    /// Which colour a seat has, as its name in parts and custom properties.
    pub fn side(&self, seat: Seat) -> &'static str {
        if self.roster.side(seat) == 0 { "one" } else { "two" }
    }

    /// Gives an element the colour of a seat, or none.
    pub fn paint<'n>(&self, node: &'n mut Node, seat: Option<Seat>) -> &'n mut Node {
        node.maybe("data-side", seat.map(|seat| self.side(seat)))
    }

    /// A button with the message `key`, if `is_shown`.
    pub fn offer<'n>(
        &self,
        row: &'n mut Node,
        action: Action,
        key: &str,
        is_shown: bool,
    ) -> Option<&'n mut Node> {
        Some(row.button(action).when(is_shown)?.text(self.say(key)))
    }

    /// The message `key`, with an object of values for its `{placeholders}`. `count` also picks the plural form.
    pub fn fill(&self, key: &str, values: Object) -> String {
        self.host.translate(key, &to_js(&Json::from(values)))
    }

    pub fn say(&self, key: &str) -> String {
        self.fill(key, Object::new())
    }

    /// The message `group.name`.
    pub fn pick(&self, group: &str, name: &str) -> String {
        self.pick_with(group, name, Object::new())
    }

    pub fn pick_with(&self, group: &str, name: &str, values: Object) -> String {
        self.fill(&format!("{group}.{name}"), values)
    }
}
