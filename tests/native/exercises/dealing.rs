//! Daily puzzles and series do not repeat, and keep to the ideas that were chosen.

use std::collections::BTreeSet;

use pencil_games::game::goal::Difficulty::{self, Easy, Hard, Medium};
use pencil_games::game::goal::Puzzle;
use pencil_games::game::puzzle::{Ideas, PuzzleOrder, next_in_series};
use pencil_games::game::{Point, Rules, Size};
use pencil_games::{dots, tictactoe};

use super::make_to_order;
use crate::expert::positions::size;

static DOTS: &Rules = &dots::RULES;
static SQUARES: &Rules = &tictactoe::RULES;

/// The same for every mirror image of a puzzle. Who drew a line does not count; who marked a square does.
fn look(rules: &Rules, size: Size, puzzle: &Puzzle) -> Vec<(u8, u8, usize)> {
    let game = (rules.start)(size);
    let image = |view: u8| {
        let mark = |(index, &at): (usize, _)| {
            let Point { x, y } = game.centre(at);
            let x = if view & 1 == 0 { x } else { 2 * size.columns - x };
            let y = if view & 2 == 0 { y } else { 2 * size.rows - y };
            let owner = if rules.keeps_score { 0 } else { index % 2 };
            if view & 4 == 0 { (x, y, owner) } else { (y, x, owner) }
        };
        puzzle.position.iter().enumerate().map(mark).collect::<BTreeSet<_>>().into_iter().collect()
    };
    (0..if size.columns == size.rows { 8 } else { 4 }).map(image).min().unwrap()
}

/// How many different puzzles the seeds give, and the least distance between two seeds that give the same.
fn variety(
    rules: &Rules,
    size: Size,
    difficulty: Difficulty,
    seeds: impl Iterator<Item = u32>,
) -> (usize, usize) {
    let make = |seed| make_to_order(rules, size, PuzzleOrder { difficulty, ideas: Ideas::ANY, seed });
    let looks: Vec<_> = seeds.map(|seed| look(rules, size, &make(seed))).collect();
    let gap = |index: usize| looks[..index].iter().rev().position(|earlier| *earlier == looks[index]);
    let nearest = (0..looks.len()).filter_map(gap).min().map_or(usize::MAX, |between| between + 1);
    (looks.iter().collect::<BTreeSet<_>>().len(), nearest)
}

/// From 1 December 2027, so that the days take in a new year and a leap day.
fn days(count: usize) -> impl Iterator<Item = u32> {
    let dates = (2027..).flat_map(|year| {
        let lengths = [31, if year % 4 == 0 { 29 } else { 28 }, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..)
            .zip(lengths)
            .flat_map(move |(month, length)| (1..=length).map(move |day| 10_000 * year + 100 * month + day))
    });
    dates.skip_while(|&date| date < 20_271_201).take(count)
}

fn series(seed: u32, count: usize) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(seed), |&seed| Some(next_in_series(seed))).take(count)
}

#[test]
fn no_daily_puzzle_comes_back_within_a_year() {
    for (rules, side, difficulty) in [
        (DOTS, 3, Easy),
        (DOTS, 3, Medium),
        (DOTS, 3, Hard),
        (DOTS, 4, Easy),
        (SQUARES, 4, Easy),
        (SQUARES, 4, Medium),
        (SQUARES, 4, Hard),
        (SQUARES, 5, Easy),
    ] {
        let (_, nearest) = variety(rules, Size::square(side), difficulty, days(400));
        assert!(nearest > 366, "{} {side} {difficulty:?}: {nearest}", rules.tag);
    }
}

#[test]
fn on_a_small_board_every_puzzle_has_its_day_before_any_has_another() {
    // The least counts are how many puzzles a thousand unrelated searches find.
    for (rules, side, difficulty, least) in
        [(SQUARES, 3, Easy, 96), (SQUARES, 3, Medium, 26), (SQUARES, 3, Hard, 6), (DOTS, 2, Easy, 28)]
    {
        for seeds in [days(400).collect::<Vec<_>>(), series(7, 400).collect()] {
            let (different, nearest) = variety(rules, Size::square(side), difficulty, seeds.into_iter());
            assert!(
                different >= least && nearest == different,
                "{side} {difficulty:?}: {different}, {nearest}"
            );
        }
    }
}

#[test]
fn a_series_has_64_different_puzzles_in_a_row() {
    for (rules, side) in [(DOTS, 3), (DOTS, 4), (SQUARES, 4)] {
        let (_, nearest) = variety(rules, Size::square(side), Easy, series(5000, 200));
        assert!(nearest >= 64, "{} {side}: {nearest}", rules.tag);
    }
}

#[test]
fn a_puzzle_does_not_depend_on_those_made_before() {
    let make = |difficulty, seed| {
        make_to_order(DOTS, size(3, 2), PuzzleOrder { difficulty, ideas: Ideas::ANY, seed })
    };
    let first = make(Medium, 5);
    assert_eq!(make(Medium, 5), first);
    make(Easy, 5);
    make(Medium, 6);
    assert_eq!(make(Medium, 5), first);
}

#[test]
fn every_idea_that_a_board_is_said_to_show_is_made_when_chosen() {
    let boards = (2..=7).flat_map(|rows| (rows..=7).map(move |columns| (DOTS, size(columns, rows))));
    for (rules, board) in boards.chain((3..=5).map(|side| (SQUARES, Size::square(side)))) {
        for &difficulty in Difficulty::ALL {
            for &idea in rules.ideas {
                if let Ok(ideas) = Ideas::read(rules, board, difficulty, idea) {
                    let puzzle = make_to_order(rules, board, PuzzleOrder { difficulty, ideas, seed: 1 });
                    assert_eq!(puzzle.idea, idea, "{board:?} {difficulty:?}");
                }
            }
        }
    }
}

#[test]
fn a_choice_of_two_ideas_gives_both_and_no_other() {
    let ideas = Ideas::read(DOTS, size(4, 4), Medium, " Loop-First,decline-two ").unwrap();
    let make = |seed| make_to_order(DOTS, size(4, 4), PuzzleOrder { difficulty: Medium, ideas, seed }).idea;
    assert_eq!(series(1, 20).map(make).collect::<BTreeSet<_>>(), ["decline-two", "loop-first"].into());
}

#[test]
fn an_idea_that_cannot_be_shown_is_refused_with_what_can() {
    let refusal =
        |rules, side, text| Ideas::read(rules, Size::square(side), Medium, text).unwrap_err().to_string();
    assert_eq!(refusal(SQUARES, 3, "fork pin"), "is not known: use fork or stop-fork");
    assert_eq!(
        refusal(SQUARES, 3, "fork win"),
        "cannot be shown, as medium puzzles on 3x3 have no win: use fork or stop-fork; or for win, use easy puzzles on 3x3"
    );
    assert!(refusal(DOTS, 2, "loop-first").ends_with("for loop-first, use medium puzzles on 4x4"));
}
