//! What folds away under the board: settings, help and saved play.

use super::node::Node;
use super::scene::Scene;
use super::{question, settings};
use crate::play::controls::Control;
use crate::play::settings::strategy_names;
use crate::protocol::control::Action;
use crate::save::format;
use crate::save::store::Store;
use crate::save::trouble::Trouble;

/// Each panel's control, and the button that opens and closes it.
pub const PANELS: [(Control, Action); 3] = [
    (Control::Settings, Action::Settings),
    (Control::Help, Action::Help),
    (Control::Storage, Action::Storage),
];

/// An exercise has no settings: its board and its defence are part of it.
pub fn shows(scene: &Scene, control: Control) -> bool {
    scene.session.attributes().shows(control) && !(control == Control::Settings && scene.sets_exercises())
}

fn draw_help(scene: &Scene, panel: &mut Node) {
    let rules = scene.session.rules();
    panel.child("p", "rules").text(&scene.say("help.rules"));
    if let Some(list) = panel.child("dl", "strategies").when(!scene.sets_exercises()) {
        let mut add = |index: usize, term: String, meaning: &str| {
            list.item(2 * index, "dt", "term").text(&term);
            list.item(2 * index + 1, "dd", "meaning").text(&scene.pick("help", meaning, &[]));
        };
        let strategies = strategy_names(rules);
        for (index, strategy) in strategies.iter().enumerate() {
            add(index, scene.pick("strategy", strategy, &[]), strategy);
        }
        for level in 1..=rules.levels {
            add(
                strategies.len() + usize::from(level) - 1,
                scene.level(level),
                &format!("level-{}", usize::from(level)),
            );
        }
    }
    panel.child("p", "keys").text(&scene.say("help.keys"));
}

fn draw_storage(scene: &Scene, panel: &mut Node, store: &dyn Store) {
    let (session, address) = (scene.session, scene.session.save_address());
    let stored = address.map(|address| (address, store.read(address.area, &address.key)));
    let contents = match &stored {
        None => scene.say("storage.off"),
        Some((_, Err(_))) => scene.say("storage.blocked"),
        Some((_, Ok(None))) if session.trouble() == Some(Trouble::Failed) => scene.say("storage.blocked"),
        Some((_, Ok(None))) => scene.say("storage.empty"),
        Some((address, Ok(Some(text)))) => match format::load(session.rules(), store, text) {
            Err(_) => scene.say("storage.unreadable"),
            Ok(save) => {
                let own = save.boards.iter().find(|board| board.signature == session.progress().signature);
                let count =
                    own.or(save.boards.first()).map_or(0, |board| board.current.history.moves().len());
                scene.pick("storage", address.area.name(), &[("count", &count.to_string())])
            }
        },
    };
    let key = stored.and_then(|(address, text)| text.ok()?.and(Some(&address.key)));
    panel.child("p", "contents").text(&contents);
    if let (Some(node), Some(key)) = (panel.child("code", "key").when(key.is_some()), key) {
        node.set("dir", "ltr").text(key);
    }
    panel.child("p", "privacy").text(&scene.say("storage.privacy"));
    let asks = scene.screen.asks_in_panel(session);
    if let Some(button) = scene.offer(panel, Action::Delete, "storage.delete", !asks) {
        button.flag("aria-disabled", key.is_none());
    }
    question::draw(scene, panel, asks);
}

pub fn draw(scene: &Scene, folds: &mut Node, store: &dyn Store) {
    let (open, tabs) = (scene.screen.panel, folds.child("div", "tabs"));
    for (control, action) in PANELS {
        if let Some(tab) = tabs.button(action).when(shows(scene, control)) {
            tab.set("part", "toggle")
                .toggle("aria-expanded", open == Some(action))
                .set("aria-controls", action.name());
            tab.text(&scene.pick("panel", action.name(), &[]));
        }
    }
    folds.maybe("data-escape", open.map(Action::name));
    for (control, action) in PANELS {
        let name = action.name();
        let panel = folds.child("div", name).set("id", name).set("part", &format!("panel {name}"));
        let Some(panel) = panel.when(open == Some(action) && shows(scene, control)) else { continue };
        panel.set("role", "group").set("aria-label", &scene.pick("panel", name, &[]));
        match control {
            Control::Settings => settings::draw(scene, panel),
            Control::Help => draw_help(scene, panel),
            _ => draw_storage(scene, panel, store),
        }
    }
}
