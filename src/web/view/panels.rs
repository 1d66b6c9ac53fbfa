//! What folds away under the board: settings, help and saved play. Also the notice of a storage fault.

use super::node::Node;
use super::scene::Scene;
use super::{message, settings};
use crate::play::attributes::{Area, Control};
use crate::save::{Store, Trouble, format};

/// Each panel's control, and the command that opens and closes it.
pub const PANELS: [(Control, &str); 3] =
    [(Control::Settings, "settings"), (Control::Help, "help"), (Control::Storage, "storage")];

fn draw_help(scene: &Scene, panel: &mut Node) {
    panel.child("p", "rules").text(&scene.say("help.rules"));
    let list = panel.child("dl", "strategies");
    for (index, strategy) in scene.session.rules().strategies.iter().enumerate() {
        list.item(2 * index, "dt", "term").text(&scene.pick("strategy", strategy, &[]));
        list.item(2 * index + 1, "dd", "meaning").text(&scene.pick("help", strategy, &[]));
    }
    panel.child("p", "keys").text(&scene.say("help.keys"));
}

fn draw_storage(scene: &Scene, panel: &mut Node, store: &dyn Store) {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let stored = if attributes.saves() { store.read().ok().flatten() } else { None };
    let contents = match stored.as_deref().map(|text| format::load(session.rules(), store, text)) {
        None => scene.say(if attributes.saves() { "storage.empty" } else { "storage.off" }),
        Some(Err(_)) => scene.say("storage.unreadable"),
        Some(Ok(saved)) => {
            let count = saved.current.record.moves().len().to_string();
            let area = if attributes.storage == Area::Session { "session" } else { "local" };
            scene.pick("storage", area, &[("count", &count)])
        }
    };
    panel.child("p", "contents").text(&contents);
    if let Some(key) = panel.child("code", "key").when(stored.is_some()) {
        key.set("dir", "ltr").text(&scene.host.storage_key());
    }
    panel.child("p", "privacy").text(&scene.say("storage.privacy"));
    panel.button("clearSaved").flag("aria-disabled", stored.is_none()).text(&scene.say("storage.delete"));
}

pub fn draw(scene: &Scene, folds: &mut Node, open: Option<&str>, store: &dyn Store) {
    let shows = |control| scene.session.attributes().shows(control);
    let tabs = folds.child("div", "tabs");
    for (control, name) in PANELS {
        if let Some(tab) = tabs.button(name).when(shows(control)) {
            tab.set("part", "toggle").toggle("aria-expanded", open == Some(name)).set("aria-controls", name);
            tab.text(&scene.pick("panel", name, &[]));
        }
    }
    folds.maybe("data-escape", open);
    for (control, name) in PANELS {
        let panel = folds.child("div", name).set("id", name).set("part", &format!("panel {name}"));
        let Some(panel) = panel.when(open == Some(name) && shows(control)) else { continue };
        panel.set("role", "group").set("aria-label", &scene.pick("panel", name, &[]));
        match control {
            Control::Settings => settings::draw(scene, panel),
            Control::Help => draw_help(scene, panel),
            _ => draw_storage(scene, panel, store),
        }
    }
}

pub fn notice(scene: &Scene) -> Option<String> {
    let name = match scene.session.trouble()? {
        Trouble::Failed => "failed",
        Trouble::Cleared => "cleared",
        Trouble::Resaved => "resaved",
        Trouble::Conflict => "conflict",
        Trouble::Damaged | Trouble::TooLong => "unreadable",
        Trouble::Newer => "newer",
    };
    Some(scene.pick("notice", name, &[]))
}

pub fn draw_notice(scene: &Scene, node: &mut Node, trouble: Trouble) {
    let answers = message::draw(node, &notice(scene).unwrap_or_default());
    for (action, applies) in [("retry", !trouble.is_unreadable()), ("discard", trouble.is_unreadable())] {
        if let Some(button) = answers.button(action).when(applies && trouble != Trouble::Resaved) {
            button.text(&scene.pick("notice", action, &[]));
        }
    }
}
