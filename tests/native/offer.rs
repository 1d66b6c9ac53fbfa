//! `sizes` and `strategies`.

use pencil_games::play::settings::Setting;
use pencil_games::session::{Event, Input};

use crate::support::{DOTS, TICTACTOE, attributes};
use crate::tab::Tab;

/// The size and the strategy of the match, and then those on show.
fn terms(tab: &Tab) -> [String; 2] {
    [tab.session.played().terms().settings, tab.session.settings_on_show()].map(|settings| {
        [Setting::Size, Setting::Strategy].map(|setting| settings.get(tab.session.rules(), setting)).join(" ")
    })
}

#[test]
fn lists_are_read_as_people_type_them() {
    let clean = attributes(DOTS, &[("sizes", "3 4x5 2"), ("strategies", "crafty calm")]).offer;
    assert_eq!(clean.sizes.iter().map(|size| size.name()).collect::<Vec<_>>(), ["3x3", "4x5", "2x2"]);
    for (sizes, strategies) in [
        ("3,4x5,2", "Crafty, CALM"),
        (" 3×3; 4 × 5\n2 by 2 3", "crafty calm crafty"),
        (r#"["3", "4x5", "2"]"#, r#"["crafty", "calm"]"#),
        ("３ 4 *5 2", "crafty\u{a0}calm"),
    ] {
        let read = attributes(DOTS, &[("sizes", sizes), ("strategies", strategies)]);
        assert_eq!((&read.offer, read.errors), (&clean, vec![]), "{sizes}");
    }
}

#[test]
fn a_bad_list_names_its_item_and_narrows_nothing() {
    let read = attributes(TICTACTOE, &[("sizes", "3 9"), ("strategies", "easy calm")]);
    assert_eq!(read.offer, Default::default());
    assert_eq!(
        read.errors.iter().map(|error| &error.message).collect::<Vec<_>>(),
        [
            r#"sizes="3 9" has "9", which is too large: use 3 to 5"#,
            r#"strategies="easy calm" has "calm", which is not known: use easy, medium or unbeatable"#
        ]
    );
    for range in ["2-4", "2 to 4", "2 x"] {
        assert_eq!(attributes(DOTS, &[("sizes", range)]).errors.len(), 1, "{range}");
    }
}

#[test]
fn the_first_match_is_one_that_the_lists_allow_under_the_same_key() {
    let tab = Tab::new(DOTS, &[("sizes", "5 4"), ("strategies", "crafty calm")]);
    assert_eq!(terms(&tab), ["5x5 calm", "5x5 calm"]);
    assert_eq!(tab.session.attributes().signature, attributes(DOTS, &[]).signature);
    assert!(tab.session.attributes().warnings.is_empty() && !tab.session.settings_wait());
}

#[test]
fn an_attribute_that_a_list_overrules_or_that_overrules_a_list_is_warned_of() {
    for (pair, list, ignored) in [
        (("size", "5"), ("sizes", "2 3"), "size="),
        (("strategy", "expert"), ("strategies", "calm"), "strategy="),
        (("level", "4"), ("strategies", "calm"), "level="),
        (("position", "a1-b1"), ("sizes", "2"), "sizes="),
        (("puzzle", "easy"), ("sizes", "2"), "sizes="),
        (("analysis", ""), ("strategies", "calm"), "strategies="),
    ] {
        let read = attributes(DOTS, &[pair, list]);
        assert!(matches!(&read.warnings[..], [one] if one.starts_with(ignored)), "{:?}", read.warnings);
        assert_eq!(read.offer == Default::default(), ignored.starts_with(list.0));
    }
}

#[test]
fn a_match_that_is_no_longer_allowed_is_played_to_its_end() {
    let mut tab = Tab::new(TICTACTOE, &[]);
    tab.send(Input::Set(Setting::Size, "4".into()));
    tab.send(Input::Set(Setting::Strategy, "easy".into()));
    tab.play("a1");
    let moves = tab.moves();
    assert_eq!(tab.configure(&[("sizes", "5 3"), ("strategies", "unbeatable")]).events, []);

    let mut tab = tab.reloaded();
    assert_eq!((tab.moves(), terms(&tab)), (moves, ["4x4 easy".into(), "3x3 unbeatable".into()]));
    assert!(!tab.session.settings_wait(), "the visitor has chosen nothing new");
    tab.play_to_end();
    tab.send(Input::NewGame);
    assert_eq!(terms(&tab), ["3x3 unbeatable", "3x3 unbeatable"]);
    tab.configure(&[("sizes", ""), ("strategies", "")]);
    assert_eq!(terms(&tab), ["3x3 unbeatable", "3x3 unbeatable"]);
}

#[test]
fn a_match_that_nobody_has_begun_follows_the_list_at_once() {
    let mut tab = Tab::new(DOTS, &[]);
    tab.send(Input::Set(Setting::Size, "7".into()));
    tab.element.set(&[("sizes", "2 3")]);
    let mut tab = tab.reloaded();
    tab.send(Input::Refresh);
    assert_eq!(terms(&tab), ["3x3 calm", "3x3 calm"]);

    assert_eq!(tab.configure(&[("sizes", "2")]).events, [Event::Start]);
    tab.play("a1-b1");
    let again = tab.reloaded();
    assert_eq!((again.moves(), &*terms(&again)[0], tab.errors()), (tab.moves(), "2x2 calm", vec![]));
}

#[test]
fn a_choice_outside_its_list_is_refused() {
    let mut tab = Tab::new(DOTS, &[("sizes", "2 3 4")]);
    let refusal = tab.send(Input::Set(Setting::Size, "5".into())).refusal.unwrap();
    assert_eq!(refusal.message, r#"size="5" is not among the sizes of this element: use 2x2, 3x3 or 4x4"#);
    assert_eq!(terms(&tab), ["3x3 calm", "3x3 calm"]);
}
