//! The settings panel.

use super::node::Node;
use super::scene::Scene;
use crate::game::Size;
use crate::play::settings::{First, Opponent, Setting};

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
            _ => scene.pick(setting.name(), value, &[]),
        };
        draw_choice(choices.item(index, "label", "radio"), "radio", setting, value, value == chosen, &text);
    }
}

/// Where X always opens, who opens reads better as two ticks than as three choices.
fn draw_ticks(scene: &Scene, group: &mut Node) {
    let chosen = scene.session.progress().settings.first;
    for (index, first) in [First::Computer, First::Alternate].into_iter().enumerate() {
        let name = First::NAMES[first as usize];
        let on_change = if first == chosen { First::NAMES[First::Human as usize] } else { name };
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

pub fn draw(scene: &Scene, panel: &mut Node) {
    let (rules, progress) = (scene.session.rules(), scene.session.progress());
    let has_computer = progress.settings.opponent == Opponent::Computer;

    // An authored position fits one size only.
    if let Some(group) = panel.child("fieldset", "size").when(progress.start() == 0) {
        let mut sizes: Vec<String> =
            (rules.sides.0..=rules.sides.1).map(|side| Size::square(side).name()).collect();
        let authored = progress.setup.settings.size;
        sizes.extend((authored.columns != authored.rows).then(|| authored.name()));
        draw_radios(scene, group, Setting::Size, &sizes.iter().map(String::as_str).collect::<Vec<_>>());
    }
    draw_radios(scene, panel.child("fieldset", "opponent"), Setting::Opponent, &Opponent::NAMES);
    if let Some(group) = panel.child("fieldset", "strategy").when(has_computer) {
        draw_radios(scene, group, Setting::Strategy, rules.strategies);
    }
    if scene.artist.keeps_score() {
        if let Some(group) = panel.child("fieldset", "first").when(has_computer) {
            draw_radios(scene, group, Setting::First, &First::NAMES);
        }
    } else if let Some(group) = panel.child("div", "ticks").when(has_computer) {
        draw_ticks(scene, group);
    }
}
