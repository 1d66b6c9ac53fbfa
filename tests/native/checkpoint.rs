//! A session that is resumed from its checkpoint is the session that it was.

use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::session::{Input, Question};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE};
use crate::tab::Tab;

const CHANGES: &[(&str, &[&str])] = &[
    ("readonly", &["", "false", "false"]),
    ("opponent", &["human", "computer", "bot"]),
    ("goal", &["", "win", "draw"]),
    ("puzzle", &["", "", "easy"]),
    ("seed", &["", "daily"]),
    ("today", &["20260101", "20260102"]),
    ("storage", &["local", "none"]),
    ("storage-key", &["", "a"]),
    ("controls", &["all", "none"]),
    ("analysis", &["", "false", "false"]),
];

/// Gives the tab one random input, and returns all that a page or the store can tell of its effect.
fn step(tab: &mut Tab, mut rng: Rng) -> impl PartialEq + std::fmt::Debug + use<> {
    let effects = match rng.below(24) {
        0 | 1 => {
            let (name, values) = rng.pick(CHANGES);
            tab.configure(&[(name, rng.pick(values))])
        }
        2 => {
            tab.store.is_full.set(rng.below(3) == 0);
            tab.send(Input::RetrySave)
        }
        3 => tab.send(Input::Ask(rng.pick(&[Question::NewGame, Question::ResetTally, Question::DeleteSave]))),
        4 => tab.send(Input::Reply(rng.below(2) == 0)),
        5 => tab.send(Input::Review),
        6 => tab.send(Input::ToggleValues),
        _ => tab.send(tab.random_input(&mut rng)),
    };
    let on_screen = (tab.session.question(), tab.session.trouble(), tab.session.shown().write());
    (tab.report(effects), on_screen, tab.store.items.borrow().clone())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_later_input_can_tell_a_resumed_session_from_the_first(seed: u32, is_dots: bool) {
        let (rules, pairs) = if is_dots { (DOTS, [("size", "2")]) } else { (TICTACTOE, [("position", "b2")]) };
        let [mut steady, mut resumed] = [(); 2].map(|()| Tab::open(rules, &pairs, &Rc::default()));
        for index in 0..200 {
            resumed.resume();
            let rng = || Rng::new(seed, index);
            // A search starts from the table of the one before, so only one of the two runs it.
            if let (Some(Input::Answer(ticket, found)), true) = (steady.answer(), index % 2 == 0) {
                let [ours, theirs] = [&mut steady, &mut resumed].map(|tab| {
                    let effects = tab.send(Input::Answer(ticket, found.clone()));
                    tab.report(effects)
                });
                prop_assert_eq!(ours, theirs);
            } else {
                prop_assert_eq!(step(&mut steady, rng()), step(&mut resumed, rng()));
            }
        }
    }
}
