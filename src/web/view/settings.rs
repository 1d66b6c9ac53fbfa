//! The settings panel.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::game::Size;
use crate::play::roster::Player;
use crate::play::settings::{First, Opponent, Setting, strategy_names};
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

/// The value and the text of one of a setting's radio buttons, or `None` after the last.
fn choice(scene: &Scene, setting: Setting, index: u8) -> Option<(String, String)> {
    let (rules, place) = (scene.session.rules(), usize::from(index));
    let name = match setting {
        Setting::Size => {
            let (side, authored) = (rules.sides.0 + index, scene.session.attributes().setup.settings.size);
            let size = match side {
                _ if side <= rules.sides.1 => Size::square(side),
                _ if side == rules.sides.1 + 1 && authored.columns != authored.rows => authored,
                _ => return None,
            };
            return Some((size.name(), format!("{}×{}", size.columns, size.rows)));
        }
        Setting::Level if index > 0 => {
            return (index <= rules.levels).then(|| (place.to_string(), place.to_string()));
        }
        Setting::Level => "auto",
        Setting::Opponent => Opponent::NAMES.get(place)?,
        Setting::Strategy => strategy_names(rules).get(place)?,
        Setting::First => First::NAMES.get(place)?,
    };
    Some((name.into(), scene.pick(setting.name(), name)))
}

fn draw_radios(scene: &Scene, panel: &mut Node, setting: Setting, is_shown: bool) {
    let Some(group) = panel.child("fieldset", setting.name()).when(is_shown) else { return };
    let chosen = scene.session.progress().settings.get(scene.session.rules(), setting);
    group.child("legend", "legend").text(scene.pick("setting", setting.name()));
    let (choices, mut count) = (group.div("choices"), 0);
    while let Some((value, text)) = choice(scene, setting, count) {
        let is_checked = value == chosen;
        draw_choice(choices.item(count.into(), "label", "radio"), "radio", setting, value, is_checked, text);
        count += 1;
    }
    choices.keep(count.into());
}

/// Where X always opens, who opens reads better as two ticks than as three choices.
fn draw_tick(scene: &Scene, ticks: &mut Node, index: usize, first: First) {
    let is_checked = first == scene.session.progress().settings.first;
    let on_change = if is_checked { First::Human } else { first };
    let (label, text) = (ticks.item(index, "label", "tick"), scene.pick("first", first.name()));
    draw_choice(label, "checkbox", Setting::First, on_change.name().into(), is_checked, text);
}

/// A field for each of two players whom the page has not named.
fn draw_names(scene: &Scene, fields: &mut Node) {
    let (given, progress) = (&scene.session.attributes().names, scene.session.progress());
    for (side, &field) in [Field::FirstName, Field::SecondName].iter().enumerate() {
        let Some(label) = fields.item(side, "label", "field").when(given[side].is_none()) else { continue };
        let mark = scene.pick("mark", Player::pair(Opponent::Human)[side].name());
        let input = label.field(field, scene.fill("setting.name", with("mark", mark)));
        let input = input.set("maxlength", "40").set("autocomplete", "off").input();
        let is_pair = progress.current.settings.opponent == Opponent::Human;
        let name =
            progress.current.names[side].as_ref().filter(|_| is_pair).or(progress.names[side].as_ref());
        // What is being typed may end in a space, which the name does not.
        if read_name(&input.value()).ok().flatten().as_ref() != name {
            input.set_value(name.map_or("", |name| name));
        }
    }
}

pub fn draw(scene: &Scene, panel: &mut Node) {
    let settings = &scene.session.progress().settings;
    let has_computer = settings.opponent == Opponent::Computer;

    // An authored position fits one size only.
    draw_radios(scene, panel, Setting::Size, scene.session.attributes().setup.position.is_empty());
    draw_radios(scene, panel, Setting::Opponent, true);
    draw_radios(scene, panel, Setting::Strategy, has_computer);
    draw_radios(scene, panel, Setting::Level, settings.is_ladder(scene.session.rules()));
    if let Some(fields) = panel.div("fields").when(!has_computer) {
        draw_names(scene, fields);
    }
    if scene.keeps_score() {
        draw_radios(scene, panel, Setting::First, has_computer);
    } else if let Some(ticks) = panel.div("ticks").when(has_computer) {
        draw_tick(scene, ticks, 0, First::Computer);
        draw_tick(scene, ticks, 1, First::Alternate);
    }
}
