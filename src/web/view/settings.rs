//! The settings panel.

use super::node::Node;
use super::scene::Scene;
use crate::game::Size;
use crate::play::roster::Player;
use crate::play::settings::{First, Opponent, Setting, strategy_names};
use crate::play::text::read_name;
use crate::protocol::control::Field;

const LEVELS: [&str; 11] = ["auto", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/// An input that sends `name` with `value`, inside its label.
fn draw_choice(label: &mut Node, kind: &str, setting: Setting, value: &str, is_checked: bool, text: &str) {
    let input =
        label.set("part", if is_checked { "choice checked" } else { "choice" }).child("input", "input");
    input.set("type", kind).set("name", setting.name()).set("value", value).input().set_checked(is_checked);
    label.child("span", "choice-text").text(text);
}

fn draw_radios(scene: &Scene, group: &mut Node, setting: Setting, values: &[&str]) {
    let chosen = scene.session.progress().settings.get(scene.session.rules(), setting);
    group.child("legend", "legend").text(&scene.pick("setting", setting.name(), &[]));
    let choices = group.child("div", "choices").keep(values.len());
    for (index, &value) in values.iter().enumerate() {
        let text = match setting {
            Setting::Size => {
                value.chars().map(|character| if character == 'x' { '×' } else { character }).collect()
            }
            Setting::Level if index > 0 => value.into(),
            _ => scene.pick(setting.name(), value, &[]),
        };
        draw_choice(choices.item(index, "label", "radio"), "radio", setting, value, chosen == value, &text);
    }
}

/// Where X always opens, who opens reads better as two ticks than as three choices.
fn draw_ticks(scene: &Scene, group: &mut Node) {
    let chosen = scene.session.progress().settings.first;
    for (index, first) in [First::Computer, First::Alternate].into_iter().enumerate() {
        let name = first.name();
        let on_change = if first == chosen { First::Human.name() } else { name };
        let text = scene.pick("first", name, &[]);
        draw_choice(
            group.item(index, "label", "tick"),
            "checkbox",
            Setting::First,
            on_change,
            first == chosen,
            &text,
        );
    }
}

/// A field for each of two players whom the page has not named.
fn draw_names(scene: &Scene, fields: &mut Node) {
    let (given, progress) = (&scene.session.attributes().names, scene.session.progress());
    for (side, field) in [Field::FirstName, Field::SecondName].into_iter().enumerate() {
        let Some(label) = fields.item(side, "label", "field").when(given[side].is_none()) else { continue };
        let mark = scene.pick("mark", Player::pair(Opponent::Human)[side].name(), &[]);
        let input = label.field(field, &scene.fill("setting.name", &[("mark", &mark)]));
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
    let (rules, progress) = (scene.session.rules(), scene.session.progress());
    let setup = &scene.session.attributes().setup;
    let has_computer = progress.settings.opponent == Opponent::Computer;

    // An authored position fits one size only.
    if let Some(group) = panel.child("fieldset", "size").when(setup.position.is_empty()) {
        let mut sizes: Vec<String> =
            (rules.sides.0..=rules.sides.1).map(|side| Size::square(side).name().into()).collect();
        let authored = setup.settings.size;
        sizes.extend((authored.columns != authored.rows).then(|| authored.name().into()));
        draw_radios(scene, group, Setting::Size, &sizes.iter().map(String::as_str).collect::<Vec<_>>());
    }
    draw_radios(scene, panel.child("fieldset", "opponent"), Setting::Opponent, Opponent::NAMES);
    if let Some(group) = panel.child("fieldset", "strategy").when(has_computer) {
        draw_radios(scene, group, Setting::Strategy, &strategy_names(rules));
    }
    if let Some(group) = panel.child("fieldset", "level").when(progress.settings.is_ladder(rules)) {
        draw_radios(scene, group, Setting::Level, &LEVELS[..=usize::from(rules.levels)]);
    }
    if let Some(fields) = panel.child("div", "fields").when(!has_computer) {
        draw_names(scene, fields);
    }
    if rules.keeps_score {
        if let Some(group) = panel.child("fieldset", "first").when(has_computer) {
            draw_radios(scene, group, Setting::First, First::NAMES);
        }
    } else if let Some(group) = panel.child("div", "ticks").when(has_computer) {
        draw_ticks(scene, group);
    }
}
