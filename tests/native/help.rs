//! Help belongs to the exercise, and giving up shows the answer.

use pencil_games::play::attempt::Verdict;
use pencil_games::session::Input;
use serde_json::Value;

use crate::players::makers;
use crate::support::TICTACTOE;
use crate::tab::Tab;

fn exercise(more: &[(&str, &str)]) -> Tab {
    let mut tab = Tab::new(TICTACTOE, &[&[("position", "a1 b1 b2 c3"), ("goal", "win")], more].concat());
    tab.finish_jobs();
    tab
}

fn solve(tab: &mut Tab) {
    tab.finish_jobs();
    tab.play("a3");
    let free = tab.state("legalMoves");
    tab.play(if free.as_array().unwrap().contains(&"a2".into()) { "a2" } else { "c1" });
    assert_eq!(tab.session.verdict(), Some(Verdict::Solved));
}

#[test]
fn help_outlives_restarts_and_reloads() {
    let helps: [fn(&mut Tab); 3] =
        [|tab| drop(tab.send(Input::Hint)), |tab| drop(tab.send(Input::GiveUp)), |tab| tab.play("c1")];
    for help in helps {
        for reloads in [false, true] {
            let mut tab = exercise(&[]);
            help(&mut tab);
            for _ in 0..2 {
                tab.finish_jobs();
                tab = if reloads { tab.reloaded() } else { tab };
                tab.send(Input::NewGame);
            }
            solve(&mut tab);
            assert_eq!(tab.state("assisted"), true);
        }
    }
}

#[test]
fn a_first_try_with_no_help_is_unassisted_whatever_follows() {
    let mut tab = exercise(&[]);
    tab.send(Input::NewGame);
    solve(&mut tab);
    tab.send(Input::OpenReview);
    tab.finish_jobs();
    assert_eq!(tab.reloaded().state("assisted"), false);
}

#[test]
fn the_next_puzzle_starts_without_help() {
    let mut tab = Tab::new(TICTACTOE, &[("puzzle", "easy")]);
    tab.finish_jobs();
    tab.send(Input::GiveUp);
    assert_eq!(tab.state("assisted"), true);
    tab.send(Input::NewGame);
    tab.finish_jobs();
    assert_eq!(tab.state("assisted"), false);
}

#[test]
fn giving_up_names_a_right_move_and_plays_it_through_whatever_the_controls() {
    for (controls, miss) in [("all", None), ("none", None), ("none", Some("c1"))] {
        let mut tab = exercise(&[("controls", controls)]);
        miss.inspect(|square| tab.play(square));
        tab.send(Input::GiveUp);
        let mut tab = tab.reloaded();
        tab.finish_jobs();
        let (ply, answer) = tab.session.answer_to_show().unwrap();
        assert!(ply == 4 && ["a2", "a3"].contains(&tab.session.history().game().write(answer).as_str()));

        tab.send(Input::PlayAnswer);
        tab.finish_jobs();
        assert_eq!((tab.state("winner"), makers(&tab).as_str()), ("human".into(), "ssssccc"));
        assert_ne!(tab.state("original"), Value::Null);
        assert_eq!(tab.session.tally(), [0; 3]);
    }
}

#[test]
fn a_pages_own_help_counts_until_the_match_is_over() {
    for (moves, is_assisted) in [("a1", true), (crate::session::X_WINS, false)] {
        let mut tab = Tab::new(TICTACTOE, &[("opponent", "human")]);
        tab.play(moves);
        tab.send(Input::NoteHelp);
        assert_eq!(tab.reloaded().state("assisted"), is_assisted);
    }
}
