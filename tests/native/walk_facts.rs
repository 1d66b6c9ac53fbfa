//! A random walk of two tabs through play, side lines, renaming, reloads and deletions.
//!
//! The model remembers each fact as it first sees it, in either tab, and checks after every step that it still holds.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::play::matches::Match;
use pencil_games::session::{Event, Input};
use proptest::prelude::*;
use serde_json::Value;

use crate::seeded::seeded;
use crate::support::TICTACTOE;
use crate::tab::Tab;

#[derive(Default)]
struct Facts {
    /// The maker of the last of some moves, by the match and those moves.
    makers: BTreeMap<(u32, String), &'static str>,
    /// The names of a finished match, by the match and its moves.
    players: BTreeMap<(u32, String), Value>,
    /// By tab, because tabs cannot tell each other anything while there is no save.
    helped_matches: [BTreeSet<u32>; 2],
    typed_names: Vec<String>,
    deleted_names: Vec<String>,
    results_since_deletion: usize,
}

impl Facts {
    /// Moves that are taken back may be made again by someone else, and end the match under other names.
    fn forget_after(&mut self, played: &Match) {
        let (id, moves) = (played.terms().id, played.history().write());
        self.makers.retain(|(of, known), _| *of != id || moves.starts_with(known));
        self.players.retain(|(of, _), _| *of != id);
    }

    fn check(&mut self, tab: &Tab, index: usize) {
        let played = tab.session.played();
        let id = played.terms().id;
        for (index, maker) in played.makers().iter().enumerate() {
            let moves = played.history().at(index + 1).write();
            assert_eq!(*self.makers.entry((id, moves)).or_insert(maker.name()), maker.name());
        }
        if played.status().is_over() {
            assert_eq!(
                *self.players.entry((id, tab.moves())).or_insert(tab.state("names")),
                tab.state("names")
            );
        }
        if played.is_assisted() {
            self.helped_matches[index].insert(id);
        }
        assert_eq!(played.is_assisted(), self.helped_matches[index].contains(&id), "help has been forgotten");

        let known = format!("{:?} {}", tab.store.get(), tab.report(Default::default()));
        assert!(
            !self.deleted_names.iter().any(|name| known.contains(name)),
            "a deleted name is back: {known}"
        );
        let book = tab.session.scorebook();
        let results: u32 = book.pairs.iter().flat_map(|pair| pair.tally).chain(book.against_computer).sum();
        assert!(results as usize <= self.results_since_deletion, "a deleted result is back");
    }
}

fn walk(seed: u32, pair: (&str, &str)) {
    let (store, mut facts, mut rng) = (Rc::default(), Facts::default(), Rng::new(seed, 0));
    let mut tabs = [(); 2].map(|()| Tab::open(TICTACTOE, &[pair], &store));
    for step in 0..200 {
        let index = rng.below(2);
        let tab = &mut tabs[index];
        let input = match rng.below(30) {
            0 => {
                *tab = tab.reloaded();
                Input::Refresh
            }
            1 if store.get().is_some() => {
                facts.deleted_names.append(&mut facts.typed_names);
                facts.players.clear();
                facts.results_since_deletion = 0;
                Input::ClearSaved
            }
            2..5 => {
                facts.typed_names.push(format!("Pupil{step}x"));
                Input::Name(rng.below(2), format!("Pupil{step}x"))
            }
            _ => tab.random_input(&mut rng),
        };
        for event in tab.send(input).events {
            match event {
                Event::Undo { .. } => facts.forget_after(tab.session.played()),
                Event::Over { counted: true } => facts.results_since_deletion += 1,
                _ => {}
            }
        }
        facts.check(tab, index);
        tabs[1 - index].send(Input::Refresh);
        facts.check(&tabs[1 - index], 1 - index);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn makers_players_and_help_never_change_and_nothing_deleted_returns(seed: u32, kind in 0..4_usize) {
        walk(seed, [("opponent", "human"), ("opponent", "computer"), ("goal", "draw"), ("puzzle", "easy")][kind]);
    }
}
