//! Records of version 2, which hold a setup.

use pencil_games::game::rng::Rng;
use pencil_games::play::record::{read, write, write_history};
use pencil_games::play::roster::Roster;
use proptest::prelude::*;

use super::random_setup;
use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE, mutate};

/// As the release that brought in version 2 wrote them. Every later one must read them.
const VERSION_2: &str = include_str!("../../fixtures/records/v2.txt");

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_match_from_a_setup_is_read_back_whole_or_refused(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let mut history = random_setup(rng);
        while !history.status().is_over() && rng.below(5) > 0 {
            history.play(rng.pick(&history.game().legal_moves())).unwrap();
        }
        let (rules, text) = (history.rules(), write_history(&history, rng.below(history.moves().len() + 1)));
        prop_assert!(text.starts_with("pencil-games record 2, "));
        for passed_on in [text.clone(), text.to_uppercase().replace(' ', "\r\n> ")] {
            let played = read(rules, &passed_on).unwrap();
            prop_assert!(*played.history() == history);
            prop_assert_eq!(&write(&played, &Roster::of_record(&played, played.names().clone())), &text);
        }
        prop_assert!(read(rules, &text.replace("record 2", "record 1")).is_err());
        prop_assert!(read(rules, &mutate(&text, rng)).ok().is_none_or(|played| *played.history() == history));
    }
}

#[test]
fn records_of_version_2_are_read_and_written_as_they_were() {
    let setups = ["a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 a1=second turn=first", "a1=x b1=x turn=o"];
    assert_eq!(VERSION_2.lines().count(), setups.len());
    for ((text, rules), setup) in VERSION_2.lines().zip([DOTS, TICTACTOE]).zip(setups) {
        let played = read(rules, text).unwrap();
        assert_eq!(
            (
                played.history().write_setup().unwrap(),
                write(&played, &Roster::of_record(&played, played.names().clone()))
            ),
            (setup.into(), text.into())
        );
    }
}
