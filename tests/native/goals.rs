//! Exercises in a session: goals, verdicts, puzzles, and retrying a mistake.

use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome};
use pencil_games::game::{Move, Seat};
use pencil_games::play::attempt::Verdict;
use pencil_games::save::match_format::write_finding;
use pencil_games::session::{Event, Input};
use proptest::prelude::*;

use crate::reference::Reference;
use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE, attributes, boxes};
use crate::tab::{Tab, play};

/// X wins with a2 or a3, and with nothing else.
const FORK: &[(&str, &str)] = &[("position", "a1 b1 b2 c3"), ("goal", "win")];

fn verdicts(tab: &Tab) -> Vec<Verdict> {
    tab.events
        .iter()
        .filter_map(|event| if let Event::Verdict { verdict, .. } = event { Some(*verdict) } else { None })
        .collect()
}

fn solve(tab: &mut Tab) {
    while tab.session.verdict() != Some(Verdict::Solved) {
        let game = tab.session.history().game();
        let best = game.search(pencil_games::game::search::Task::Hint, Rng::new(0, 0)).finish()[0].at;
        tab.play(&game.write(best));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_verdict_is_that_of_the_reference(seed: u32, errs_in in 2..9_usize) {
        let mut tab = Tab::new(DOTS, &[("puzzle", "medium"), ("size", "3"), ("seed", &seed.to_string())]);
        tab.finish_jobs();
        let (reference, mut rng) = (Reference::solve(&boxes(tab.session.history())), Rng::new(seed, 1));
        let goal = tab.session.attempt().unwrap().exercise().goal;
        while !tab.session.attempt().unwrap().is_decided() {
            let (position, game) = (boxes(tab.session.history()), tab.session.history().game());
            let keeps = |line: &Move| goal.is_met_by(Outcome::of_margin(reference.margin_after(&position, *line)));
            let right: Vec<Move> = game.legal_moves().into_iter().filter(keeps).collect();
            let line = rng.pick(&if rng.clone().below(errs_in) == 0 { game.legal_moves() } else { right });
            let is_right = keeps(&line);
            tab.play(&game.write(line));
            let expected: &[_] = if is_right { &[Verdict::OnTrack, Verdict::Solved] } else { &[Verdict::Missed] };
            prop_assert!(expected.contains(&tab.session.verdict().unwrap()));
            prop_assert_eq!(verdicts(&tab).last().copied(), tab.session.verdict());
            // The learner is never left with nothing to do but take the rest.
            prop_assert!(!is_right || tab.session.history().game().last_captures().is_none());
        }
        prop_assert_eq!((tab.session.tally(), tab.reloaded().session.verdict()), ([0; 3], tab.session.verdict()));
    }
}

#[test]
fn a_miss_is_explained_refuted_and_tried_again_and_the_review_waits_for_the_answer() {
    let mut tab = Tab::new(TICTACTOE, FORK);
    tab.play("c2");
    assert_eq!(
        (verdicts(&tab), tab.session.attempt().unwrap().why_missed().map(|why| why.code.as_str())),
        (vec![Verdict::Missed], Some("missed-fork"))
    );
    tab.send(Input::Refute);
    tab.finish_jobs();
    assert!(tab.session.played().status().is_over());
    assert_eq!([tab.refusal(Input::Review), tab.refusal(Input::ToggleValues)], [Some("unavailable"); 2]);

    tab.send(Input::TryAgain);
    assert_eq!((tab.moves().as_str(), tab.session.verdict()), ("a1 b1 b2 c3", Some(Verdict::Open)));
    solve(&mut tab);
    assert_eq!(verdicts(&tab), [Verdict::Missed, Verdict::OnTrack, Verdict::Solved]);
    assert!(tab.session.played().is_assisted() && tab.session.can_review());
    assert!(tab.events.contains(&Event::Over { counted: false }) && tab.session.tally() == [0; 3]);
}

#[test]
fn giving_up_opens_the_review_at_the_better_move() {
    let mut tab = Tab::new(TICTACTOE, FORK);
    tab.play("c2");
    tab.send(Input::GiveUp);
    tab.finish_jobs();
    assert_eq!((tab.session.shown_ply(), tab.session.verdict()), (5, Some(Verdict::Missed)));
    assert!(tab.session.assess(4).better.is_some());
}

#[test]
fn a_goal_that_the_position_does_not_allow_is_refused_once() {
    for (position, goal) in [("", "win"), ("a1 b1 b2", "draw"), ("a1 a2 b1 b2 c1", "win")] {
        let mut tab = Tab::new(TICTACTOE, &[("position", position), ("goal", goal)]);
        tab.finish_jobs();
        assert_eq!((tab.errors(), tab.session.verdict()), (vec!["bad-setting"], None), "{position}");
        tab.send(Input::NewGame);
        tab.finish_jobs();
        assert_eq!((tab.errors().len(), tab.session.verdict()), (1, None));
    }
}

#[test]
fn where_no_proof_comes_in_time_the_verdict_says_so() {
    let mut tab = Tab::new(TICTACTOE, FORK);
    tab.finish_jobs();
    tab.send(play("c2"));
    let unproven = write_finding(tab.session.history().game(), Finding::unproven(Move(3)));
    tab.send(Input::Answer(tab.session.jobs()[0].0, [unproven].into_iter().collect()));
    assert_eq!(verdicts(&tab), [Verdict::Unproven]);
    tab.play_to_end();
    assert_eq!(tab.session.verdict(), Some(Verdict::Missed));
}

#[test]
fn a_board_is_ready_once_it_has_its_puzzle_and_a_seed_fixes_the_series() {
    let series = |seed| {
        let mut tab = Tab::new(TICTACTOE, &[("puzzle", "medium"), ("size", "4"), ("seed", seed)]);
        assert_eq!(tab.events, []);
        tab.finish_jobs();
        assert_eq!(tab.events, [Event::Ready { restored: false }, Event::Start]);
        [(); 3].map(|()| {
            let position = tab.moves();
            tab.send(Input::NewGame);
            assert_eq!(tab.moves(), position, "a puzzle that is not solved is set again");
            solve(&mut tab);
            tab = tab.reloaded();
            tab.send(Input::NewGame);
            tab.finish_jobs();
            position
        })
    };
    let [one, two] = [series("1"), series("2")];
    assert!(one == series("1") && one[0] != one[1] && one[1] != one[2] && one[1] != two[0]);
}

#[test]
fn the_daily_puzzle_stays_for_its_date_and_changes_with_it() {
    let mut tab = Tab::new(TICTACTOE, &[("puzzle", "medium"), ("size", "4"), ("seed", "daily")]);
    tab.finish_jobs();
    let today = tab.moves();
    solve(&mut tab);
    assert!(!tab.session.has_next_puzzle() && tab.reloaded().session.verdict() == Some(Verdict::Solved));
    tab.element.set(&[("today", "20260102")]);
    let mut tomorrow = tab.reloaded();
    tomorrow.finish_jobs();
    assert!(tomorrow.moves() != today && tomorrow.session.verdict() == Some(Verdict::Open));
}

#[test]
fn a_mistake_is_retried_as_an_exercise_against_the_computer() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human")]);
    tab.play("a1 a2 b1 b2 c3 c2");
    tab.send(Input::OpenReview);
    tab.finish_jobs();
    assert_eq!(tab.session.shown_ply(), 5);
    tab.send(Input::RetryMistake);
    assert_eq!(
        (tab.moves().as_str(), tab.session.roster().sole_person()),
        ("a1 a2 b1 b2", Some(Seat::First))
    );
    tab.play("c1");
    assert_eq!((tab.session.verdict(), tab.session.tally()), (Some(Verdict::Solved), [0, 1, 0]));
    tab.send(Input::NewGame);
    assert_eq!((tab.session.verdict(), tab.session.roster().sole_person()), (None, None));
}

#[test]
fn a_series_keeps_to_its_idea_and_only_a_board_with_one_has_it_in_its_key() {
    let mut tab = Tab::new(TICTACTOE, &[("puzzle", "medium"), ("idea", " Stop-Fork "), ("seed", "1")]);
    for _ in 0..8 {
        tab.finish_jobs();
        assert_eq!(tab.session.attempt().unwrap().exercise().idea.as_deref(), Some("stop-fork"));
        tab.send(Input::GiveUp);
        tab.send(Input::NewGame);
    }
    let read = |idea| attributes(TICTACTOE, &[("puzzle", "medium"), ("idea", idea)]);
    assert!(read("").signature.ends_with(",puzzle=medium"));
    assert_eq!(read("stop-fork, fork").signature, read("").signature + ",idea=fork stop-fork");
    assert_eq!(read("win").signature, read("").signature);
    assert!(read("win").errors[0].message.contains("use fork or stop-fork"));
    assert_eq!(attributes(TICTACTOE, &[("idea", "fork")]).warnings.len(), 1);
}
