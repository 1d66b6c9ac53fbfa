//! What is erased stays erased, and nothing else is dropped.

use std::rc::Rc;

use pencil_games::save::format::MOST_BOARDS;
use pencil_games::session::{Input, Question};

use crate::memory::Memory;
use crate::players::ada_and_bo;
use crate::saving::TICTACTOE_V1;
use crate::support::{DOTS, TICTACTOE};
use crate::tab::Tab;

#[test]
fn a_deletion_reaches_a_tab_that_was_told_of_it_and_one_that_was_not() {
    for (is_told, is_saved_again) in [(true, false), (false, false), (false, true)] {
        let mut one = ada_and_bo(&[]);
        one.send(Input::NewGame);
        let mut two = one.reloaded();
        one.send(Input::Ask(Question::DeleteSave));
        one.send(Input::Reply(true));
        if is_told {
            two.send(Input::Refresh);
        }
        if is_saved_again {
            one.play("c3");
        }
        two.play("a1");
        let save = two.store.get().unwrap();
        assert!(!save.contains("Ada") && !save.contains("Bo"), "{save}");
        assert!(two.session.scorebook().pairs.is_empty());
    }
}

#[test]
fn a_tally_is_reset_even_when_the_store_is_full() {
    let of_version_1 = Tab::open(TICTACTOE, &[("position", "b2")], &Memory::holding(TICTACTOE_V1));
    for mut tab in [ada_and_bo(&[]), of_version_1] {
        let moves = tab.moves();
        assert_ne!(tab.session.tally(), [0; 3]);
        tab.store.is_full.set(true);
        tab.send(Input::ResetTally);
        let reloaded = tab.reloaded();
        assert_eq!((reloaded.session.tally(), reloaded.moves()), ([0; 3], moves));
    }
}

#[test]
fn a_crowded_save_drops_a_finished_match_before_an_unfinished_one() {
    let store = Rc::default();
    let game = Tab::new(DOTS, &[("size", "5")]).session.history().clone();
    let lines: Vec<_> = game.game().legal_moves().into_iter().map(|at| game.game().write(at)).collect();
    let open = |index: usize| {
        let position = format!("{} {}", lines[index % 25], lines[25 + index / 25]);
        Tab::open(DOTS, &[("size", "5"), ("opponent", "human"), ("position", &position)], &store)
    };
    open(0).play(&lines[59]);
    for index in 1..=MOST_BOARDS {
        open(index).send(Input::Resign(None));
    }
    assert!(open(0).moves().ends_with(&lines[59]));
    assert_eq!([1, 2].map(|index| open(index).state("over")), [false, true]);
}
