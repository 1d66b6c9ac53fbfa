//! The card: scoreboard, board, and all that stands under or beside it.

use web_sys::ShadowRoot;

use super::announcer::Announcer;
use super::node::Node;
use super::panels::PANELS;
use super::scene::Scene;
use super::screen::{Cause, Screen};
use super::{board, deck, message, panels, review, scoreboard, sentences};
use crate::game::Size;
use crate::play::controls::Control;
use crate::protocol::control::Action;
use crate::protocol::report::Drawn;
use crate::save::store::Store;
use crate::session::{Event, Session};
use crate::web::host::Host;

pub struct View {
    root: ShadowRoot,
    frame: Node,
    /// The size of the board as last drawn.
    size: Option<Size>,
    screen: Screen,
    announcer: Announcer,
}

impl View {
    /// Replaces whatever the root holds.
    pub fn new(root: ShadowRoot) -> Self {
        root.set_text_content(None);
        // The shell watches the ruler to learn whether the page has given the element a height.
        Node::new(&root, "div", "ruler");
        let frame = Node::new(&root, "div", "frame");
        Self { root, frame, size: None, screen: Screen::default(), announcer: Announcer::default() }
    }

    /// Draws the session after a command.
    pub fn update(
        &mut self,
        session: &Session,
        host: &Host,
        language: &str,
        store: &dyn Store,
        cause: &Cause,
        events: &[Event],
    ) -> Drawn {
        let last_size = self.size.replace(session.history().size());
        if last_size != self.size {
            self.screen.cursor = 0;
        }
        let focus = self.screen.react(session, cause);
        let is_hint_new = events.iter().any(|event| matches!(event, Event::Hint));
        if is_hint_new && !self.root.active_element().is_some_and(|node| node.has_attribute("data-move")) {
            self.screen.cursor = session.board().hint().map_or(self.screen.cursor, |hint| hint.at.0);
        }

        let scene = Scene::new(session, &self.screen, host);
        let game = self.frame.set("lang", language).div("room").div("game").exposed();
        draw(&scene, game, store, last_size != self.size);
        // Loading a page is no news.
        let is_silent = last_size.is_none() || matches!(events.first(), Some(Event::Ready { .. }));
        self.announcer.announce(&scene, self.frame.div("announcer"), cause, events, is_silent);
        Drawn {
            focus,
            copies: cause.action() == Some(Action::Copy),
            sentences: sentences::of(&scene),
            shows_chains: self.screen.shows_chains,
        }
    }
}

fn draw(scene: &Scene, game: &mut Node, store: &dyn Store, is_new_board: bool) {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let is_reviewing = scene.is_reviewing();
    let has_folds = PANELS.iter().any(|panel| panels::shows(scene, panel.0));
    let hint = if scene.shows(Control::Hint) { deck::hint(scene) } else { None };

    game.group(attributes.label.clone().unwrap_or_else(|| scene.say("title")))
        .set("data-game", session.rules().tag)
        .flag("aria-busy", session.awaits_puzzle())
        .flag(
            "data-controls",
            is_reviewing || has_folds || deck::has_actions(scene) || session.attempt().is_some(),
        )
        // A side line keeps the layout of the review that it left.
        .flag("data-study", !attributes.readonly && (is_reviewing || session.board().original().is_some()))
        .flag("data-unfolded", has_folds && scene.screen.panel.is_some())
        .escapes(hint.as_ref().and(Some(Action::DismissHint)));

    scoreboard::draw(scene, game.div("scoreboard").exposed());
    let board = game.div("board").exposed();
    let names_place = is_reviewing
        || session.shows_values()
        || hint.is_some()
        || session.board().hint().is_some()
        || session.missed_ply().is_some()
        || session.answer_to_show().is_some();
    board::draw(scene, if is_new_board { board.keep(0) } else { board }, names_place);

    let side = game.div("side").flag("data-pending", scene.shows_pending());
    deck::draw(scene, side.div("deck"), hint);
    if let Some(panel) = side.div("review").exposed().when(is_reviewing) {
        review::draw(scene, panel);
    }
    if let Some(folds) = side.div("folds").when(has_folds) {
        panels::draw(scene, folds, store);
    }
    deck::draw_pending(scene, message::slot(side, "pending message"));
}
