//! Everything that the solver calls proven, compared with the exhaustive reference.

use super::generate;
use super::positions::{Style, size, with_lines};
use crate::reference::Reference;
use crate::seeded::check;
use pencil_games::dots::Position;
use pencil_games::dots::grid::each;
use pencil_games::dots::solver::{Capturable, Findings, Prover, Root, TranspositionTable, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::{Game, Size};
use proptest::strategy::Just;
use std::cell::Cell;

fn findings(position: &Position, task: Task, rng: &mut Rng) -> Vec<Finding> {
    position.search(task, Rng::new(rng.next_u64() as u32, 0)).finish()
}

/// Runs every kind of search on a position, each from an empty table.
fn assert_exact(position: &Position, reference: &Reference, rng: &mut Rng) {
    let worth = |line| reference.margin_after(position, line);
    let best = reference.margin(position);

    let all: Vec<Finding> =
        each(position.undrawn()).map(|line| Finding::exact(line, worth(line) as i8)).collect();
    assert_eq!(findings(position, Task::Analyze, rng), all, "{position:?}");

    let hint = findings(position, Task::Hint, rng)[0];
    assert_eq!((hint, worth(hint.at)), (Finding::exact(hint.at, best as i8), best), "{position:?}");

    let settled = findings(position, Task::Settle, rng)[0];
    assert_eq!(settled.outcome, Some(Outcome::of_margin(best)), "{position:?}");
    assert_eq!(Outcome::of_margin(worth(settled.at)), Outcome::of_margin(best), "{position:?}");
    assert!(settled.margin.is_none_or(|margin| i32::from(margin) == best && worth(settled.at) == best));

    let chosen = worth(findings(position, Task::Choose(3), rng)[0].at);
    assert_eq!(Outcome::of_margin(chosen), Outcome::of_margin(best), "{position:?}");
    if position.grid().box_count() <= 9 {
        assert_eq!(chosen, best, "{position:?}");
    }
}

fn check_every_position(size: Size) {
    let empty = Position::new(size);
    let (reference, mut rng) = (Reference::solve(&empty), Rng::new(1, 0));
    for drawn in 0..empty.undrawn() {
        assert_exact(&with_lines(size, drawn), &reference, &mut rng);
    }
}

#[test]
fn every_position_of_2x2() {
    check_every_position(size(2, 2));
}

#[test]
fn every_position_of_3x2() {
    check_every_position(size(3, 2));
}

#[test]
fn a_sample_of_3x3() {
    let reference = Reference::solve(&Position::new(size(3, 3)));
    check(20_000, (0..(1_u128 << 24) - 1, generate::rng()), |(drawn, mut rng)| {
        assert_exact(&with_lines(size(3, 3), drawn), &reference, &mut rng);
        Ok(())
    });
    // A uniform sample has few early positions, and few without a box on offer.
    let early = generate::position(size(3, 3), 10..=24_u32, Style::Careful);
    check(300, (early, generate::rng()), |(position, mut rng)| {
        assert_exact(&position, &reference, &mut rng);
        Ok(())
    });
}

/// One table serves all the positions here, which also shows that no two of them wrongly share an entry.
#[test]
#[ignore = "takes minutes: npm run test:exhaustive"]
fn every_position_of_3x3() {
    let empty = Position::new(size(3, 3));
    let (reference, mut rng) = (Reference::solve(&empty), Rng::new(3, 0));
    let (prover, findings) = (&mut Prover::new(TranspositionTable::up_to(32)), Findings::new(Vec::new()));
    for drawn in 0..empty.undrawn() {
        let position = with_lines(size(3, 3), drawn);
        let lines = Capturable::of(&position).sensible_lines(&position);
        let mut root = finish(Root::new(&position, lines, prover, &mut rng));
        while root.margin().margin().is_none() {
            finish(root.narrow(prover, &findings)).unwrap();
        }
        let (found, best) = (root.finding(), reference.margin(&position));
        assert_eq!(found, Finding::exact(found.at, best as i8), "{position:?}");
        assert_eq!(reference.margin_after(&position, found.at), best, "{position:?}");
    }
}

#[test]
fn late_positions_of_larger_boards() {
    let (with_offer, without) = (Cell::new(0), Cell::new(0));
    for (columns, rows) in [(4, 4), (5, 4), (5, 5), (6, 6), (7, 2), (3, 7), (7, 7)] {
        for style in [Style::Careless, Style::Careful] {
            let endings = (generate::position(size(columns, rows), Just(20), style), generate::rng());
            check(12, endings, |(start, mut rng)| {
                let reference = Reference::solve(&start);
                for mut position in [start; 4] {
                    while position.undrawn() != 0 {
                        assert_exact(&position, &reference, &mut rng);
                        if position.capture().is_some() { &with_offer } else { &without }
                            .update(|count| count + 1);
                        let any = rng.pick(&position.legal_moves());
                        position =
                            position.after(position.capture().filter(|_| rng.below(4) > 0).unwrap_or(any));
                    }
                }
                Ok(())
            });
        }
    }
    assert!(
        with_offer.get() > 1000 && without.get() > 1000,
        "{with_offer:?} with boxes on offer, {without:?} without"
    );
}
