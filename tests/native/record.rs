//! A match as text: written, passed on by people and their programs, and read back.

use pencil_games::game::Seat;
use pencil_games::game::rng::Rng;
use pencil_games::play::history::History;
use pencil_games::play::matches::{Defence, Maker, Match, Terms};
use pencil_games::play::record::{read, write};
use pencil_games::play::roster::Roster;
use pencil_games::play::settings::{Opponent, Settings, strategy_names};
use pencil_games::play::text::read_name;
use pencil_games::session::{Event, Input};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::session::X_WINS;
use crate::support::{DOTS, TICTACTOE, mutate, random_record};
use crate::tab::Tab;

/// Records of version 1, which every release must read.
pub const SAMPLE: &str = "pencil-games record 1, tic-tac-toe 3x3, first (Ada) vs second (Bo), moves b2 a1, \
    unfinished, unassisted, check 3814b17d";
const DOTS_SAMPLE: &str = "pencil-games record 1, dots-and-boxes 2x2, human (O'Neil_Jr.) vs computer, \
    strategy ladder, level 4, moves a1-b1 a2-a3, human resigns, assisted, check f2314c91";

#[derive(Clone)]
struct Played(Match);

impl std::fmt::Debug for Played {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&text(&self.0))
    }
}

fn text(played: &Match) -> String {
    write(played, &Roster::of_record(played, played.names().clone()))
}

/// Everything that a record promises to hold.
fn facts(played: &Match) -> impl PartialEq + std::fmt::Debug + use<> {
    let (terms, history) = (played.terms(), played.history());
    let computer = played.computer().map(|_| played.defence().ok_or((terms.settings.strategy, terms.level)));
    let players = (played.side_one(), computer, played.names().clone());
    (
        history.size(),
        history.write(),
        played.makers().to_vec(),
        players,
        played.resigned(),
        played.is_assisted(),
    )
}

fn matches() -> impl Strategy<Value = Played> {
    let name = || {
        prop_oneof![
            "",
            "[A-Za-z]{1,9}( [a-z']{1,5})?",
            "[ -~]{1,40}",
            "\\PC{1,40}",
            "[(),_=>`’“%👩\u{200d}🚀،、（）]{1,9}"
        ]
    };
    (any::<u32>(), name(), name()).prop_map(|(seed, one, two)| {
        let rng = &mut Rng::new(seed, 0);
        let (rules, size) =
            rng.pick(&[(DOTS, "2"), (DOTS, "3x2"), (DOTS, "7"), (TICTACTOE, "3"), (TICTACTOE, "5")]);
        let history = random_record(rules, size, rng.below(2) * rng.below(14), rng);
        let (opponent, strategy) = (rng.pick(Opponent::ALL), rng.below(strategy_names(rules).len()) as u8);
        let settings = Settings { size: history.size(), opponent, strategy, ..Settings::default() };
        let level = settings.is_ladder(rules).then(|| 1 + rng.below(10) as u8);
        let terms = Terms { settings, level, is_swapped: rng.below(2) == 0, ..Terms::default() };
        let start = rng.below(2) * rng.below(history.moves().len() + 1);
        let mut played = Match::new(terms, history.at(start));
        for (&at, &seat) in history.moves().iter().zip(history.movers()).skip(start) {
            let maker = if played.computer() == Some(seat) { Maker::Computer } else { Maker::Person };
            played.play(at, maker).unwrap();
        }
        if rng.below(4) == 0 {
            played.set_defence(played.computer().map(|seat| Defence { seat, from: start }));
        }
        if rng.below(2) == 0 {
            played.note_help();
        }
        if !played.status().is_over() && rng.below(3) > 0 {
            played.resign(rng.pick(&Seat::BOTH)).unwrap();
        }
        played.give_names([one, two].map(|name| read_name(&name).unwrap()));
        Played(played)
    })
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    text.chars().collect::<Vec<_>>().chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

/// Changes the text outside the brackets that hold names.
fn outside_names(text: &str, change: fn(&str) -> String) -> String {
    let change = |part: &str| {
        part.split_once('(').map_or_else(|| change(part), |(before, name)| change(before) + "(" + name)
    };
    text.split(')').map(change).collect::<Vec<_>>().join(")")
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_match_written_and_read_back_is_the_same_match(Played(played) in matches(), width in 7..80_usize) {
        let (rules, plain) = (played.history().rules(), text(&played));
        prop_assert!(!plain.contains(['\n', '%', '+', '&', '#', '*', '~', '`', '"', '<', '>']));
        for passed_on in [
            plain.clone(),
            wrapped(&plain, width, "\r\n"),
            format!("On Monday (late), you wrote:\n> > {}\n\nThanks, and check this!", wrapped(&plain, width, "\n> > ")),
            format!("```\n{plain}\n```"),
            format!("“{}.”", plain.replace('\'', "’")),
            plain.replace(' ', " \u{a0} "),
            outside_names(&plain, |part| part.to_uppercase().replace('-', " – ")),
        ] {
            prop_assert_eq!(read(rules, &passed_on).map(|read| facts(&read)), Ok(facts(&played)), "{}", passed_on);
        }
    }

    #[test]
    fn a_cut_off_or_altered_record_is_never_another_match(Played(played) in matches(), seed: u32) {
        let (rules, plain, rng) = (played.history().rules(), text(&played), &mut Rng::new(seed, 0));
        for _ in 0..10 {
            let cut: String = plain.chars().take(rng.below(plain.chars().count())).collect();
            prop_assert!(read(rules, &cut).is_err(), "{}", cut);
            let altered = mutate(&plain, rng);
            prop_assert!(read(rules, &altered).ok().is_none_or(|read| facts(&read) == facts(&played)), "{}", altered);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(middle in "(\\PC|[(),=]|moves|position|a1|b2|strategy|ladder|level|vs|check){0,40}") {
        let text = format!("pencil-games record 1, tic-tac-toe 3x3, {middle}, check 00000000");
        prop_assert!(read(TICTACTOE, &text).is_err());
    }
}

#[test]
fn records_of_version_1_are_read_and_written_as_they_were() {
    for (rules, sample) in [(TICTACTOE, SAMPLE), (DOTS, DOTS_SAMPLE)] {
        assert_eq!(text(&read(rules, sample).unwrap()), sample);
    }
}

#[test]
fn each_refusal_names_its_cause_and_leaves_the_board_as_it_was() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human")]);
    tab.play("c3");
    let cases = [
        ("a1 b2".into(), "is not a record"),
        (SAMPLE[..70].into(), "is cut off"),
        (SAMPLE.replace("a1", "a2"), "has been altered"),
        (SAMPLE.replace("record 1", "record 3"), "is from a newer version"),
        (DOTS_SAMPLE.into(), "is not a match of tic-tac-toe"),
        (SAMPLE.repeat(2), "holds more than one record"),
        (" ".repeat(5000) + SAMPLE, "is too long"),
    ];
    for (text, cause) in cases {
        let error = tab.send(Input::Load(text)).refusal.unwrap();
        assert!(error.code.name() == "bad-record" && error.message.contains(cause), "{}", error.message);
        assert_eq!(tab.moves(), "c3");
    }
}

#[test]
fn a_loaded_match_is_history_that_is_saved_and_counts_only_if_it_had_not_ended() {
    let mut source = Tab::new(TICTACTOE, &[("opponent", "human"), ("position", "a1"), ("names", "Ada, Bo")]);
    source.play("a2 b1 b2");
    let unfinished = source.session.record();
    source.play("c1");

    let mut tab = Tab::new(TICTACTOE, &[("size", "5")]);
    assert_eq!(tab.send(Input::Load(source.session.record())).events, [Event::Start]);
    assert_eq!((tab.reloaded().session.record(), tab.session.tally()), (source.session.record(), [0; 3]));
    tab.send(Input::Undo);
    tab.play("c1");
    assert_eq!((tab.moves().as_str(), tab.session.tally()), (X_WINS, [0; 3]));
    while tab.refusal(Input::Undo).is_none() {}
    assert_eq!(tab.moves(), "a1");

    tab.send(Input::Load(unfinished));
    tab.play("c1");
    assert_eq!(tab.session.tally(), [1, 0, 0]);
}

#[test]
fn the_attribute_wins_over_the_other_game_attributes() {
    let tab = Tab::new(
        TICTACTOE,
        &[("record", SAMPLE), ("size", "5"), ("puzzle", "hard"), ("opponent", "computer")],
    );
    assert_eq!(tab.session.record(), SAMPLE);
    let bad = Tab::new(TICTACTOE, &[("record", &SAMPLE[..70]), ("size", "5")]);
    assert!(
        bad.errors() == ["bad-record"]
            && *bad.session.history() == History::new(TICTACTOE, TICTACTOE.read_size("5").unwrap(), &[])
    );
}

#[test]
fn a_diagram_has_two_players_unless_its_record_had_a_computer() {
    let tab = Tab::new(DOTS, &[("readonly", ""), ("first", "computer"), ("names", "Ada, Bo")]);
    assert!(tab.session.record().contains("first (Ada) vs second (Bo), unfinished"));
    assert_eq!(Tab::new(DOTS, &[("readonly", ""), ("record", DOTS_SAMPLE)]).session.record(), DOTS_SAMPLE);
}
