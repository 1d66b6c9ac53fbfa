//! What folds away under the board: settings, help and saved play.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use super::{question, settings};
use crate::play::controls::Control;
use crate::play::settings::LADDER;
use crate::protocol::control::Action;
use crate::save::format::Reader;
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
    scene.shows(control) && !(control == Control::Settings && scene.session.sets_exercises())
}

fn define(list: &mut Node, index: usize, term: String, meaning: String) {
    list.item(2 * index, "dt", "term").text(term);
    list.item(2 * index + 1, "dd", "meaning").text(meaning);
}

fn draw_help(scene: &Scene, panel: &mut Node) {
    let rules = scene.session.rules();
    panel.paragraph("rules").text(scene.say("help.rules"));
    if let Some(list) = panel.child("dl", "strategies").when(!scene.session.sets_exercises()) {
        let strategies = scene.session.attributes().offer.strategy_choices(rules);
        for (index, strategy) in strategies.iter().enumerate() {
            define(list, index, scene.pick("strategy", strategy), scene.pick("help", strategy));
        }
        let levels = if strategies.contains(&LADDER) { rules.levels } else { 0 };
        for below in 0..levels {
            let meaning = scene.say(&format!("help.level-{}", below + 1));
            define(list, strategies.len() + usize::from(below), scene.level(below + 1), meaning);
        }
        list.keep(2 * (strategies.len() + usize::from(levels)));
    }
    panel.paragraph("keys").text(scene.say("help.keys"));
}

/// What is saved, and under which key if there is anything.
fn contents<'a>(scene: &'a Scene, store: &dyn Store) -> (String, Option<&'a str>) {
    let session = scene.session;
    let Some(address) = session.save_address() else { return (scene.say("storage.off"), None) };
    let contents = match Reader::new(store, session.attributes(), session.board()).find(address) {
        Ok(Some(save)) => scene.pick_with("storage", address.area.name(), with("count", save.move_count())),
        Err(trouble) if trouble.is_unreadable() => scene.say("storage.unreadable"),
        Ok(None) if session.trouble() != Some(Trouble::Failed) => return (scene.say("storage.empty"), None),
        _ => return (scene.say("storage.blocked"), None),
    };
    (contents, Some(&address.key))
}

fn draw_storage(scene: &Scene, panel: &mut Node, store: &dyn Store) {
    let (contents, key) = contents(scene, store);
    panel.paragraph("contents").text(contents);
    if let (Some(node), Some(key)) = (panel.child("code", "key").when(key.is_some()), key) {
        node.left_to_right().text(key);
    }
    panel.paragraph("privacy").text(scene.say("storage.privacy"));
    let asks = scene.screen.asks_in_panel(scene.session);
    if let Some(button) = scene.offer(panel, Action::Delete, "storage.delete", !asks) {
        button.disabled(key.is_none());
    }
    question::draw(scene, panel, asks);
}

pub fn draw(scene: &Scene, folds: &mut Node, store: &dyn Store) {
    let (open, tabs) = (scene.screen.panel, folds.div("tabs"));
    for &(control, action) in &PANELS {
        if let Some(tab) = tabs.button(action).when(shows(scene, control)) {
            tab.part("toggle")
                .toggle("aria-expanded", open == Some(action))
                .set("aria-controls", action.name());
            tab.text(scene.pick("panel", action.name()));
        }
    }
    folds.escapes(open);
    for &(control, action) in &PANELS {
        let name = action.name();
        let panel = folds.div(name).set("id", name).set("part", format!("panel {name}"));
        let Some(panel) = panel.when(open == Some(action) && shows(scene, control)) else { continue };
        panel.group(scene.pick("panel", name));
        match control {
            Control::Settings => settings::draw(scene, panel),
            Control::Help => draw_help(scene, panel),
            _ => draw_storage(scene, panel, store),
        }
    }
}
