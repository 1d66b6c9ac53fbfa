//! Draws a session into a shadow root.

mod actions;
mod announcer;
mod board;
#[cfg(feature = "dots")]
mod dots;
mod message;
mod node;
mod panels;
mod review;
mod scene;
mod scoreboard;
mod settings;
#[cfg(feature = "tictactoe")]
mod tictactoe;

use web_sys::ShadowRoot;

use super::storage::BrowserStore;
use crate::game::navigation;
use crate::game::{Move, Size};
use crate::play::attributes::Control;
use crate::play::settings::Setting;
use crate::session::{Event, Question, Session};
use announcer::Announcer;
use node::Node;
use panels::PANELS;
use scene::Scene;

const TAB_STOP: &str = "[data-move][tabindex='0']";

/// The state here is only about what is on screen, and is not saved.
pub struct View {
    root: ShadowRoot,
    frame: Node,
    /// The size of the board as last drawn.
    size: Option<Size>,
    /// The line or square that is the board's tab stop.
    cursor: Move,
    open_panel: Option<&'static str>,
    question: Option<Question>,
    /// The ticket of a search that is taking long.
    slow_job: Option<u32>,
    announcer: Announcer,
}

impl View {
    /// Replaces whatever the root holds.
    pub fn new(root: ShadowRoot) -> Self {
        root.set_text_content(None);
        // The shell watches the ruler to learn whether the page has given the element a height.
        Node::new(&root, "div", "ruler");
        let frame = Node::new(&root, "div", "frame");
        let (size, open_panel, question, slow_job, announcer) = Default::default();
        Self { root, frame, size, cursor: Move(0), open_panel, question, slow_job, announcer }
    }

    /// Draws the session after a command. Returns a selector for the control that should now have the focus.
    pub fn update(
        &mut self,
        session: &Session,
        store: &BrowserStore,
        command: &str,
        value: &str,
        events: &[Event],
    ) -> Option<&'static str> {
        let shown = session.shown();
        let scene = Scene { session, artist: board::artist(&shown), shown, host: store.host };
        let last_size = self.size.replace(scene.shown.size());
        let is_new_board = last_size != self.size;
        if is_new_board {
            self.cursor = Move(0);
        }
        let focus = self.react(session, command, value);
        self.question = session.question();
        if events.contains(&Event::Hint)
            && !self.root.active_element().is_some_and(|node| node.has_attribute("data-move"))
        {
            self.cursor = session.progress().hint.map_or(self.cursor, |hint| hint.at);
        }
        self.draw(&scene, store, is_new_board);

        let has_set = Setting::named(command).is_some();
        let extra = match command {
            _ if has_set && session.settings_wait() => Some(scene.say("pending")),
            "slow" if session.is_computers_turn() && self.is_thinking(session) => Some(scene.say("thinking")),
            _ => None,
        };
        self.announcer.announce(
            &scene,
            self.frame.child("div", "announcer"),
            events,
            extra,
            last_size.is_none(),
        );
        focus
    }

    /// Carries out the commands that concern the view, and says where a command sends the focus.
    fn react(&mut self, session: &Session, command: &str, value: &str) -> Option<&'static str> {
        let game = session.record().game();
        if let Some(index) = PANELS.iter().position(|panel| panel.1 == command) {
            self.open_panel = (self.open_panel != Some(command)).then_some(PANELS[index].1);
            return Some(["button.settings", "button.help", "button.storage"][index]);
        }
        match command {
            "focus" | "move" => self.cursor = game.read(value).unwrap_or(self.cursor),
            "slow" => self.slow_job = session.job().map(|job| job.0),
            "key" | "shift-key" => {
                self.cursor = navigation::step(game, self.cursor, value, command == "shift-key");
                return Some(TAB_STOP);
            }
            "new" | "reset" if session.question().is_some() => return Some(".cancel"),
            "confirm" | "cancel" if self.question == Some(Question::ResetTally) => return Some(".reset"),
            "cancel" => return Some(".new"),
            "open-review" => return Some(".previous-move"),
            "close-review" => return Some(".advice"),
            _ => {}
        }
        None
    }

    fn is_thinking(&self, session: &Session) -> bool {
        self.slow_job.is_some() && self.slow_job == session.job().map(|job| job.0)
    }

    fn draw(&mut self, scene: &Scene, store: &BrowserStore, is_new_board: bool) {
        let (session, attributes) = (scene.session, scene.session.attributes());
        let is_thinking = self.is_thinking(session);
        let is_stepping = attributes.readonly || session.progress().review_ply.is_some();
        let is_reviewing = is_stepping && session.can_review() && attributes.shows(Control::Review);

        let has_folds = PANELS.iter().any(|panel| attributes.shows(panel.0));
        let hint = actions::hint(scene);

        let game = self.frame.set("lang", &scene.host.language()).child("div", "room").region("div", "game");
        game.set("role", "group")
            .set("aria-label", &attributes.label.clone().unwrap_or_else(|| scene.say("title")))
            .set("data-game", session.rules().tag)
            .flag("data-controls", is_reviewing || has_folds || actions::is_needed(scene))
            .flag("data-unfolded", has_folds && self.open_panel.is_some())
            .maybe("data-escape", hint.as_ref().and(Some("dismiss-hint")));

        scoreboard::draw(scene, game.region("div", "scoreboard"), is_thinking);
        let board = game.region("div", "board");
        let names_place = is_reviewing || hint.is_some();
        board::draw(scene, if is_new_board { board.keep(0) } else { board }, self.cursor, names_place);

        let side = game.child("div", "side");
        actions::draw(scene, side.child("div", "deck"), hint.as_deref(), is_reviewing);
        if let Some(panel) = side.region("div", "review").when(is_reviewing) {
            review::draw(scene, panel);
        }
        if let Some(folds) = side.child("div", "folds").when(has_folds) {
            panels::draw(scene, folds, self.open_panel, store);
        }
        if let Some(pending) =
            message::slot(side, "pending message").when(session.settings_wait() && !attributes.readonly)
        {
            actions::draw_pending(scene, pending, is_reviewing);
        }
    }
}
