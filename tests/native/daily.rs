//! Which day a daily puzzle is for.

use std::rc::Rc;

use pencil_games::session::{Event, Input};

use crate::support::DOTS;
use crate::tab::Tab;

const TOMORROW: (&str, &str) = ("today", "20260102");

fn daily(more: &[(&str, &str)]) -> Tab {
    let mut tab = Tab::open(DOTS, &[&[("puzzle", "hard"), ("seed", "daily")], more].concat(), &Rc::default());
    tab.finish_jobs();
    tab
}

fn assert_shows_tomorrows(tab: &mut Tab) {
    tab.finish_jobs();
    assert_eq!((tab.state("day"), tab.moves()), ("2026-01-02".into(), daily(&[TOMORROW]).moves()));
}

#[test]
fn an_untouched_board_turns_over_and_then_keeps_its_move() {
    let mut tab = daily(&[]);
    assert_eq!(tab.state("day"), "2026-01-01");
    tab.events.clear();
    tab.configure(&[TOMORROW]);
    assert_shows_tomorrows(&mut tab);
    assert_eq!(tab.events, [Event::Start]);
    tab.play_first_free();
    assert_eq!(tab.reloaded().moves(), tab.moves());
}

#[test]
fn a_board_in_play_keeps_its_date_until_the_visitor_asks_for_todays() {
    let mut tab = daily(&[]);
    tab.play_first_free();
    let moves = tab.moves();
    tab.configure(&[TOMORROW]);
    let mut tab = tab.reloaded();
    assert_eq!((tab.state("day"), tab.moves()), ("2026-01-01".into(), moves));
    tab.send(Input::NewGame);
    assert_shows_tomorrows(&mut tab);
}

#[test]
fn a_finished_puzzle_makes_way_on_the_next_day() {
    for reloads in [false, true] {
        let mut tab = daily(&[]);
        tab.send(Input::GiveUp);
        if reloads {
            tab.element.set(&[TOMORROW]);
            tab = tab.reloaded();
        } else {
            tab.configure(&[TOMORROW]);
        }
        assert_shows_tomorrows(&mut tab);
    }
}
