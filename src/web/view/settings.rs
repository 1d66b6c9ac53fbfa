//! The settings panel.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::play::roster::Player;
use crate::play::settings::{First, Opponent, Setting};
use crate::play::text::read_name;
use crate::protocol::control::Field;

/// An input that sends `setting` with `value`, inside its label.
fn draw_choice(
    label: &mut Node,
    kind: &str,
    setting: Setting,
    value: String,
    is_checked: bool,
    text: String,
) {
    let input = label.part(if is_checked { "choice checked" } else { "choice" }).child("input", "input");
    input.set("type", kind).set("name", setting.name()).set("value", value).input().set_checked(is_checked);
    label.span("choice-text").text(text);
}

/// The value and the text of each of a setting's radio buttons.
fn choices(scene: &Scene, setting: Setting) -> Vec<(String, String)> {
    let (rules, attributes) = (scene.session.rules(), scene.session.attributes());
    let worded = |name: &&str| (name.to_string(), scene.pick(setting.name(), name));
    match setting {
        Setting::Size => {
            let in_use = [attributes.game.settings.size, scene.session.settings_on_show().size];
            let sizes = attributes.offer.size_choices(rules, in_use);
            sizes.iter().map(|size| (size.name(), format!("{}×{}", size.columns, size.rows))).collect()
        }
        Setting::Level => {
            let numbers = (1..=rules.levels).map(|level| (level.to_string(), level.to_string()));
            [worded(&"auto")].into_iter().chain(numbers).collect()
        }
        Setting::Opponent => Opponent::NAMES.iter().map(worded).collect(),
        Setting::Strategy => attributes.offer.strategy_choices(rules).iter().map(worded).collect(),
        Setting::First => First::NAMES.iter().map(worded).collect(),
    }
}

/// A setting with one choice is not shown.
fn draw_radios(scene: &Scene, panel: &mut Node, setting: Setting, is_shown: bool) {
    let choices = choices(scene, setting);
    let Some(group) = panel.child("fieldset", setting.name()).when(is_shown && choices.len() > 1) else {
        return;
    };
    let chosen = scene.session.settings_on_show().get(scene.session.rules(), setting);
    group.child("legend", "legend").text(scene.pick("setting", setting.name()));
    let row = group.div("choices").keep(choices.len());
    for (index, (value, text)) in choices.into_iter().enumerate() {
        let is_checked = value == chosen;
        draw_choice(row.item(index, "label", "radio"), "radio", setting, value, is_checked, text);
    }
}

/// A tick for one value of who opens. Where X always opens, or two people play, that reads better than three choices.
fn draw_tick(scene: &Scene, label: &mut Node, first: First, key: &str) {
    let is_checked = first == scene.session.settings_on_show().first;
    let on_change = if is_checked { First::Human } else { first };
    draw_choice(label, "checkbox", Setting::First, on_change.name().into(), is_checked, scene.say(key));
}

/// A field for each of two players whom the page has not named.
fn draw_names(scene: &Scene, fields: &mut Node) {
    let (given, played) = (&scene.session.attributes().names, scene.session.played());
    let is_pair = played.terms().settings.opponent == Opponent::Human;
    for (side, &field) in [Field::FirstName, Field::SecondName].iter().enumerate() {
        let Some(label) = fields.item(side, "label", "field").when(given[side].is_none()) else { continue };
        let mark = if is_pair && !scene.keeps_score() {
            scene.mark(scene.roster.seats()[side])
        } else {
            scene.pick("mark", Player::pair(Opponent::Human)[side].name())
        };
        let input = label.field(field, scene.fill("setting.name", with("mark", mark)));
        let input = input.set("maxlength", "40").set("autocomplete", "off").input();
        // A finished match keeps its names, so then the field is for the next one.
        let in_match = if is_pair && !scene.is_over() { played.names()[side].as_ref() } else { None };
        let name = in_match.or(scene.session.board().choices().names()[side].as_ref());
        // What is being typed may end in a space, which the name does not.
        if read_name(&input.value()).ok().flatten().as_ref() != name {
            input.set_value(name.map_or("", |name| name));
        }
    }
}

pub fn draw(scene: &Scene, panel: &mut Node) {
    let settings = &scene.session.settings_on_show();
    let has_computer = settings.opponent == Opponent::Computer;

    // An authored position fits one size only.
    draw_radios(scene, panel, Setting::Size, !scene.session.attributes().game.fixes_size());
    draw_radios(scene, panel, Setting::Opponent, true);
    draw_radios(scene, panel, Setting::Strategy, has_computer);
    draw_radios(scene, panel, Setting::Level, settings.is_ladder(scene.session.rules()));
    if let Some(fields) = panel.div("fields").when(!has_computer) {
        draw_names(scene, fields);
    }
    let has_radios = scene.keeps_score() && has_computer;
    draw_radios(scene, panel, Setting::First, has_radios);
    if let Some(ticks) = panel.div("ticks").when(!has_radios) {
        if let Some(label) = ticks.item(0, "label", "tick").when(has_computer) {
            draw_tick(scene, label, First::Computer, "first.computer");
        }
        let key = if scene.keeps_score() { "first.take-turns" } else { "first.alternate" };
        draw_tick(scene, ticks.item(1, "label", "tick"), First::Alternate, key);
    }
}
