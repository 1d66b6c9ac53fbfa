//! A random walk of two tabs through moves, reloads, storage faults and changes of every attribute, `id` and address.
//!
//! After each step, what is stored is checked against a model of the rules in `docs/saving.md`. The model reads the
//! store with its own JSON reader, and knows nothing of how a session keeps in step with it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::save::trouble::Trouble;
use pencil_games::session::{Event, Input};
use proptest::prelude::*;
use serde_json::Value;

use crate::memory::Memory;
use crate::seeded::seeded;
use crate::support::TICTACTOE;
use crate::tab::Tab;

const STEPS: usize = 200;

const CHANGES: &[(&str, &[&str])] = &[
    ("size", &["3", "3x3", "4"]),
    ("opponent", &["human", "computer"]),
    ("strategy", &["easy", "medium"]),
    ("first", &["human", "computer", "alternate"]),
    ("position", &["", "b2"]),
    ("level", &["", "auto"]),
    ("goal", &["", "", "", "", "draw"]),
    ("puzzle", &["", "", "", "", "easy"]),
    ("record", &["", "", "", "", crate::record::SAMPLE]),
    ("storage", &["local", "local", "session", "none"]),
    ("storage-key", &["", "", "a", "b"]),
    ("id", &["", "game", "other"]),
    ("path", &["/", "/two"]),
    ("seed", &["", "5"]),
    ("names", &["", "Ada, Bo"]),
    ("seat", &["", "second"]),
    ("marks", &["", "a1=A"]),
    ("controls", &["all", "none"]),
    ("coordinates", &["", "false"]),
    ("delay", &["0", "9"]),
    ("label", &["", "Mine"]),
];

/// An area and a key.
type Place = (&'static str, String);

/// The moves of each match, by place and game attributes; and how many results each place holds.
#[derive(Default)]
struct Stored {
    matches: BTreeMap<(Place, String), String>,
    results: BTreeMap<Place, usize>,
}

impl Stored {
    fn read(store: &Memory) -> Self {
        let mut stored = Self::default();
        for (place, text) in store.items.borrow().iter() {
            let save: Value = text.parse().unwrap();
            for board in save["others"].as_array().unwrap().iter().chain([&save]) {
                let [signature, moves] =
                    [&board["attributes"], &board["match"]["moves"]].map(|text| text.as_str().unwrap());
                stored.matches.insert((place.clone(), signature.into()), moves.into());
            }
            let tallies =
                save["tallies"]["pairs"].as_array().unwrap().iter().chain([&save["tallies"]["computer"]]);
            let counts =
                tallies.flat_map(|tally| tally.as_object().unwrap().values()).filter_map(Value::as_u64);
            stored.results.insert(place.clone(), counts.sum::<u64>() as usize);
        }
        stored
    }
}

/// What the rules say of one board.
#[derive(Default)]
struct Expected {
    is_in_play: bool,
    signature: String,
    /// Where it saves, with the `storage-key` and the page that this was made from.
    home: Option<(Place, Option<String>, String)>,
    /// The matches in its tallies, and those of them that ended on it since it opened its save.
    results: BTreeSet<u32>,
    own_results: BTreeSet<u32>,
    /// Every stored match that it has had on the board.
    held: BTreeSet<((Place, String), String)>,
}

impl Expected {
    fn follow(&mut self, tab: &Tab) {
        let attributes = tab.element.read();
        let (signature, place) =
            (attributes.signature.to_string(), (attributes.storage.name(), tab.element.key()));
        let now = attributes
            .saves()
            .then(|| (place, attributes.storage_key.as_deref().map(String::from), tab.element.page()));
        let has_changed = std::mem::replace(&mut self.signature, signature) != self.signature;
        let is_another =
            self.home.as_ref().zip(now.as_ref()).is_some_and(|(was, now)| {
                was.1 != now.1 || (has_changed && now.1.is_none() && was.2 != now.2)
            });
        self.is_in_play &= !is_another;
        match (&mut self.home, now) {
            (Some(home), Some(now)) if self.is_in_play && !has_changed => home.0.0 = now.0.0,
            (Some(home), Some(now)) if !has_changed && home.0 == now.0 => {}
            (_, None) if !has_changed => {}
            (_, now) => {
                if !self.is_in_play && now.is_some() {
                    (self.results, self.own_results) = Default::default();
                }
                self.home = now;
            }
        }
    }

    fn slot(&self, tab: &Tab) -> Option<(Place, String)> {
        self.home
            .as_ref()
            .filter(|_| tab.element.read().saves())
            .map(|home| (home.0.clone(), self.signature.clone()))
    }
}

struct Walk {
    tabs: [(Tab, Expected); 2],
    stored: Stored,
    /// The matches that each place must have counted.
    results: BTreeMap<Place, BTreeSet<u32>>,
    rng: Rng,
}

impl Walk {
    /// Sends what a person does, lets the computer reply, and notes any result.
    fn act(&mut self, index: usize, input: Option<Input>) {
        let (tab, expected) = &mut self.tabs[index];
        let is_play = matches!(input, Some(Input::Play(..) | Input::Undo | Input::Resign(_)));
        tab.events.clear();
        expected.is_in_play |= input.is_some_and(|input| tab.refusal(input).is_none()) && is_play;
        tab.finish_jobs();
        if tab.events.contains(&Event::Over { counted: true }) {
            expected.own_results.insert(tab.session.played().terms().id);
        }
    }

    fn play(&mut self, index: usize) {
        if self.tabs[index].0.session.played().status().is_over() {
            self.act(index, Some(Input::NewGame));
        }
        let game = self.tabs[index].0.session.history().game();
        let input = crate::tab::play(&game.write(self.rng.pick(&game.legal_moves())));
        self.act(index, Some(input));
    }

    fn change(&mut self, index: usize) {
        let changes: Vec<_> = (0..=self.rng.below(2)).map(|_| self.rng.pick(CHANGES)).collect();
        let pairs: Vec<_> = changes.iter().map(|(name, values)| (*name, self.rng.pick(values))).collect();
        let (tab, expected) = &mut self.tabs[index];
        tab.configure(&pairs);
        expected.follow(tab);
        self.act(index, None);
    }

    /// A diagram that the page plays on, or a bad value; and then the element as it was.
    fn detour(&mut self, index: usize) {
        let (tab, _) = &mut self.tabs[index];
        let (element, moves, items) = (tab.element.clone(), tab.moves(), tab.store.items.borrow().clone());
        let bad =
            [("size", "9"), ("position", "z9"), ("strategy", "?"), ("storage", "cloud"), ("record", "?")];
        let is_diagram = self.rng.below(2) == 0;
        tab.configure(&[if is_diagram { ("readonly", "") } else { self.rng.pick(&bad) }]);
        if is_diagram {
            tab.configure(&[("position", self.rng.pick(&["", "b2", "a1"]))]);
            tab.play_to_end();
        }
        tab.element = element;
        tab.configure(&[]);
        assert_eq!(tab.moves(), moves);
        assert!(*tab.store.items.borrow() == items);
    }

    fn fault(&mut self, index: usize) {
        let store = self.tabs[index].0.store.clone();
        let fault = if self.rng.below(2) == 0 { &store.is_full } else { &store.is_blocked };
        fault.set(true);
        (0..=self.rng.below(8)).for_each(|_| self.play(index));
        fault.set(false);
        self.act(index, Some(Input::RetrySave));
    }

    fn step(&mut self) {
        let (index, kind) = (self.rng.below(2), self.rng.below(20));
        match kind {
            0..=4 => self.change(index),
            5 => self.detour(index),
            6 => self.tabs[index].0.resume(),
            7 => {
                self.tabs[index] = (self.tabs[index].0.reloaded(), Expected::default());
                let (tab, expected) = &mut self.tabs[index];
                expected.follow(tab);
                self.act(index, None);
            }
            8 => self.act(index, Some(Input::Undo)),
            9 => self.act(index, Some(Input::Resign(None))),
            10 => self.fault(index),
            _ => self.play(index),
        }
        self.check(index, kind >= 8, kind >= 10);
        self.act(1 - index, Some(Input::Refresh));
        self.check(1 - index, false, false);
    }

    /// `may_replace` is whether a person acted, and `has_moved` whether that was sure to be a move.
    fn check(&mut self, index: usize, mut may_replace: bool, has_moved: bool) {
        let (tab, expected) = &mut self.tabs[index];
        let slot = expected.slot(tab);
        let holds_other = |stored: &Stored, slot: &(Place, String)| {
            stored
                .matches
                .get(slot)
                .is_some_and(|moves| !expected.held.contains(&(slot.clone(), moves.clone())))
        };
        if tab.session.trouble() == Some(Trouble::Conflict) {
            assert!(
                expected.is_in_play && self.stored.matches.contains_key(slot.as_ref().unwrap()),
                "a false notice"
            );
            may_replace = tab.send(Input::RetrySave).wrote;
        }

        let now = Stored::read(&tab.store);
        for (other, moves) in &self.stored.matches {
            let is_own = Some(other) == slot.as_ref()
                && (may_replace || (expected.is_in_play && !holds_other(&self.stored, other)));
            assert!(now.matches.get(other).is_some_and(|now| now == moves || is_own), "{other:?} was lost");
        }
        let is_new = |key: &&(Place, String)| !self.stored.matches.contains_key(*key);
        assert!(
            now.matches.keys().filter(is_new).all(|key| Some(key) == slot.as_ref() && expected.is_in_play)
        );

        if let Some(slot) = slot {
            let (moves, saved) = (tab.moves(), now.matches.get(&slot));
            let must_agree = has_moved || (saved.is_some() && !expected.is_in_play);
            assert!(!must_agree || saved == Some(&moves), "{slot:?} holds {saved:?}, not {moves}");
            if saved == Some(&moves) {
                expected.held.insert((slot.clone(), moves));
            }

            expected.results = self.results.get(&slot.0).unwrap_or(&expected.results) | &expected.own_results;
            let book = tab.session.scorebook();
            let shown: u32 = book.pairs.iter().flat_map(|pair| pair.tally).chain(book.against_computer).sum();
            assert_eq!(shown as usize, expected.results.len());
            if has_moved || now.results.get(&slot.0) != self.stored.results.get(&slot.0) {
                self.results.insert(slot.0, expected.results.clone());
            }
        } else {
            expected.results.extend(&expected.own_results);
        }
        assert_eq!(now.results, self.results.iter().map(|(place, ids)| (place.clone(), ids.len())).collect());
        self.stored = now;
    }
}

/// Returns how many results the store ends with.
fn walk(seed: u32) -> usize {
    let store = Rc::default();
    let tabs = [(); 2].map(|()| {
        let (tab, mut expected) =
            (Tab::open(TICTACTOE, &[("opponent", "human")], &store), Expected::default());
        expected.follow(&tab);
        (tab, expected)
    });
    let mut walk = Walk { tabs, stored: Stored::default(), results: BTreeMap::new(), rng: Rng::new(seed, 0) };
    (0..STEPS).for_each(|_| walk.step());
    walk.stored.results.values().sum()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_match_or_result_is_lost_or_counted_twice(seed: u32) {
        walk(seed);
    }
}

#[test]
#[ignore = "`npm run bench saving` runs it"]
fn a_million_steps() {
    let (walks, start) = (1_000_000 / STEPS as u32, std::time::Instant::now());
    let ends: Vec<_> =
        (0..walks).map(|seed| std::panic::catch_unwind(|| walk(seed)).map_err(|_| seed)).collect();
    let (results, failed): (usize, Vec<_>) =
        (ends.iter().flatten().sum(), ends.iter().filter_map(|end| end.err()).collect());
    println!(
        "{walks} walks of {STEPS} steps ended with {results} results stored, in {:.0?}",
        start.elapsed()
    );
    assert!(failed.is_empty(), "the walks from these seeds broke a rule: {failed:?}");
}
