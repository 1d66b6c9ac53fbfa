//! What each level of the ladder knows, and what it does not.

use crate::expert::positions::{Style, after, seeded, size};
use crate::expert::{find, generate, outcome_after};
use crate::reference::Reference;
use crate::seeded::check;
use pencil_games::dots::{Position, RULES, ladder};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Outcome, Task};
use pencil_games::game::{Game, Move, Seat, Size};
use proptest::prelude::{Strategy, any, prop_assert};

fn position(size: Size, moves: &str) -> Position {
    after(size, &RULES.read_moves(size, moves).unwrap())
}

fn choice(position: &Position, level: u8, seed: u32) -> Move {
    ladder::search(position, level, Rng::new(seed, position.drawn().count_ones() as usize)).finish()[0].at
}

/// With how many of 200 seeds each of the levels from 1 to 7 chooses a line that `is_good`.
fn counts(position: &Position, is_good: impl Fn(Move) -> bool) -> [usize; 7] {
    [1, 2, 3, 4, 5, 6, 7].map(|level| (0..200).filter(|&seed| is_good(choice(position, level, seed))).count())
}

/// Each row of the board is a chain of its own.
fn rows(columns: u8, rows: u8) -> String {
    let line = |x: u8, y: u8| format!("{}{y}-{}{y} ", (b'a' + x) as char, (b'b' + x) as char);
    (1..=rows + 1).flat_map(|y| (0..columns).map(move |x| line(x, y))).collect()
}

#[test]
fn beginners_overlook_boxes_less_and_less_and_level_4_never_does() {
    let position = position(size(5, 5), "a1-b1 a1-a2 b1-b2");
    let taken = counts(&position, |line| position.write(line) == "a2-b2");
    assert!(80 < taken[0] && taken[0] < taken[1] && taken[1] < taken[2] && taken[2] < 190, "{taken:?}");
    assert_eq!(taken[3..], [200; 4]);
}

#[test]
fn beginners_give_needless_boxes_less_and_less_and_level_4_never_does() {
    let position = seeded(size(7, 7), 72, Style::Careful, &mut Rng::new(1, 0));
    let safe = counts(&position, |line| position.is_safe(line));
    assert!(safe[0] + 20 < safe[1] && safe[1] + 20 < safe[2] && safe[2] < 190, "{safe:?}");
    assert_eq!(safe[3..], [200; 4]);
}

#[test]
fn level_4_sometimes_looks_for_the_shortest_chain_and_level_5_always_does() {
    // The second and third rows are joined into one chain of ten, beside one of five.
    let position = position(size(5, 3), &(rows(5, 3).replace("e3-f3", "") + "f2-f3 f3-f4"));
    let shortest = counts(&position, |line| position.grid().centre(line).y == 1);
    assert!(shortest[..3].iter().all(|&count| count < 95), "{shortest:?}");
    assert!((100..160).contains(&shortest[3]), "{shortest:?}");
    assert_eq!(shortest[4..], [200; 3]);
}

#[test]
fn level_5_sometimes_declines_and_level_6_always_does() {
    let position = position(size(4, 4), &(rows(4, 4) + "a1-a2 b1-b2 c1-c2"));
    let declined = counts(&position, |line| position.write(line) == "e1-e2");
    assert!(declined[3] == 0 && (60..140).contains(&declined[4]), "{declined:?}");
    assert_eq!(declined[5..], [200; 2]);
}

#[test]
fn the_last_chain_is_taken_whole() {
    let position = position(size(4, 2), &(rows(4, 2) + "a2-a3 b2-b3 c2-c3 d2-d3 e2-e3 a1-a2 b1-b2 c1-c2"));
    assert_eq!(counts(&position, |line| position.write(line) == "d1-d2")[3..], [200; 4]);
}

#[test]
fn from_level_6_each_level_keeps_more_wins_while_safe_lines_remain() {
    let (mut rng, mut missed) = (Rng::new(3, 0), [0; 5]);
    for seed in 0..400 {
        let position = seeded(size(3, 3), 13 + seed % 8, Style::Careful, &mut rng);
        let reference = Reference::solve(&position);
        for (level, missed) in (5..).zip(&mut missed).filter(|_| reference.margin(&position) > 0) {
            let is_missed = reference.margin_after(&position, choice(&position, level, seed)) < 0;
            // On 3×3, level 9 always sees eight turns, which is 17 undrawn lines.
            assert!(!(is_missed && level == 9 && position.undrawn().count_ones() <= 17), "seed {seed}");
            *missed += u32::from(is_missed);
        }
    }
    assert!(missed.is_sorted_by(|lower, higher| lower > higher), "{missed:?}");
}

#[test]
fn levels_8_and_9_see_as_far_as_the_help_says_and_less_far_on_a_small_board() {
    // While no box has been taken, the turns are the undrawn lines less the boxes.
    let proofs = |level: u8, side: u8, turns: u32| {
        let is_proven = |&seed: &u32| {
            let mut rng = Rng::new(seed, 0);
            let position = seeded(size(side, side), u32::from(side * side) + turns, Style::Careful, &mut rng);
            ladder::search(&position, level, rng).finish()[0].outcome.is_some()
        };
        (0..20).filter(is_proven).count()
    };
    assert_eq!([proofs(8, 4, 7), proofs(8, 3, 12), proofs(9, 4, 10), proofs(9, 3, 14)], [20, 0, 20, 0]);
    assert_eq!([proofs(8, 5, 8), proofs(9, 5, 13)], [20, 20]);
}

#[test]
fn further_from_the_end_level_9_keeps_more_wins_than_level_8() {
    let (mut rng, mut missed) = (Rng::new(4, 0), [0; 2]);
    for seed in 0..100 {
        let position = seeded(size(5, 5), 36 + seed % 2, Style::Careful, &mut rng);
        let is_won = find(&position, Task::Settle, 0).outcome == Some(Outcome::Win);
        for (level, missed) in (8..).zip(&mut missed).filter(|_| is_won) {
            *missed += u32::from(outcome_after(&position, choice(&position, level, seed)) != Outcome::Win);
        }
    }
    assert!(missed[0] > 2 * missed[1], "{missed:?}");
}

#[test]
fn each_level_beats_the_one_below_more_often_than_not() {
    for level in 2..=8 {
        let wins = |seed: &u32| {
            let (seat, mut position) = (Seat::BOTH[*seed as usize % 2], Position::new(size(5, 3)));
            while position.undrawn() != 0 {
                let mover = level - u8::from(position.mover() != seat);
                position = position.after(choice(&position, mover, *seed));
            }
            position.status().winner() == Some(seat)
        };
        let won = (0..100).filter(wins).count();
        assert!(won >= 58, "level {level} won {won} of 100");
    }
}

#[test]
fn level_10_is_expert() {
    let mut rng = Rng::new(4, 0);
    for undrawn in [20, 30, 36, 58] {
        let position = seeded(size(5, 5), undrawn, Style::Careful, &mut rng);
        let expert = position.search(Task::Choose(3), rng.clone()).finish();
        assert_eq!(ladder::search(&position, 10, rng.clone()).finish(), expert);
    }
}

#[test]
fn every_level_plays_a_legal_line_in_any_position() {
    let positions = (2..=7_u8, 2..=7_u8).prop_flat_map(|(columns, rows)| {
        let lines = u32::from(Position::new(size(columns, rows)).move_count());
        generate::position(size(columns, rows), 1..=lines, Style::Careless)
    });
    check(300, (positions, any::<u32>()), |(position, seed)| {
        for level in 0..=8 {
            prop_assert!(position.play(choice(&position, level, seed)).is_ok(), "level {level}");
        }
        Ok(())
    });
}

#[test]
fn no_level_plays_after_the_end() {
    let finished = seeded(size(2, 2), 0, Style::Careless, &mut Rng::new(5, 0));
    assert!((1..=10).all(|level| ladder::search(&finished, level, Rng::new(0, 0)).finish().is_empty()));
}
