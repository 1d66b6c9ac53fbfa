//! The solver's parts, where a fault would cost time without giving a wrong answer.

use super::positions::size;
use pencil_games::dots::Position;
use pencil_games::dots::expert::MoveSearch;
use pencil_games::dots::solver::{Bounds, Findings, Offer, Prover, Spent, TranspositionTable, Work, finish};
use pencil_games::game::Move;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome};

pub fn move_search(position: &Position, megabytes: usize) -> (MoveSearch, Findings) {
    let (prover, findings) =
        (Prover::new(TranspositionTable::up_to(megabytes)), Findings::new(vec![Finding::unproven(Move(0))]));
    (finish(MoveSearch::new(*position, prover, Rng::new(0, 0), findings.clone())), findings)
}

/// The outcome by search alone, without the book.
pub fn solve_outcome(position: &Position) -> Outcome {
    let (mut search, _) = move_search(position, 32);
    finish(search.settle(Work::MAX)).unwrap();
    search.root.margin().outcome().unwrap()
}

#[test]
fn lines_that_differ_only_by_symmetry_or_within_a_corner_are_one_candidate() {
    for (columns, rows, kinds) in [(2, 2, 2), (3, 3, 4), (4, 3, 9), (4, 4, 6), (5, 5, 9), (7, 7, 16)] {
        let (search, _) = move_search(&Position::new(size(columns, rows)), 1);
        assert_eq!(search.root.candidates.len(), kinds, "{columns}x{rows}");
    }
}

#[test]
fn the_quick_bound_on_an_offer_is_the_general_one() {
    for boxes in 0..=49 {
        for offer in (0..=boxes).map(Offer::chain).chain((4..=boxes).map(Offer::of_loop)) {
            let unknown = Bounds::within((boxes - offer.boxes).into());
            assert_eq!(offer.at_best(boxes.into()), -offer.worth(unknown).lower, "{offer:?} of {boxes}");
        }
    }
}

#[test]
fn a_growing_table_keeps_nearly_everything_and_invents_nothing() {
    let bounds = |key: u64| Bounds { lower: 2 * (key % 20) as i32 - 47, upper: 2 * (key % 7) as i32 + 1 };
    for megabytes in [32, 128] {
        let (mut table, mut rng) = (TranspositionTable::up_to(megabytes), Rng::new(8, 0));
        let keys: Vec<u64> = (0..400_000).map(|_| rng.next_u64()).collect();
        keys.iter().for_each(|&key| table.put(key, 49, bounds(key), 1));

        let kept = keys.iter().filter(|&&key| table.get(key, 49) == bounds(key)).count();
        let lost = keys.iter().filter(|&&key| table.get(key, 49) == Bounds::within(49)).count();
        assert!(kept + lost == keys.len() && kept > 360_000, "{kept} kept, {lost} lost");
        assert!((0..100_000).all(|_| table.get(rng.next_u64(), 49) == Bounds::within(49)));
    }
}

#[test]
fn a_full_table_and_spent_budgets_change_no_answer() {
    let (mut search, _) = move_search(&Position::new(size(5, 2)), 0);
    let mut interruptions = 0;
    while finish(search.settle(100_000)) == Err(Spent) {
        interruptions += 1;
    }
    assert!(interruptions > 10, "{interruptions}");
    assert_eq!(search.root.margin().outcome(), Some(Outcome::Loss));
}
