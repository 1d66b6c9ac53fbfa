//! Property tests that try the same cases on every run.

use pencil_games::game::Rules;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

/// A failure repeats by itself, so no file of regressions is kept.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// For a test that goes on to check what its cases covered, which `proptest!` has no place for.
pub fn check<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value) -> Result<(), TestCaseError>) {
    TestRunner::new(seeded(cases)).run(&values, test).unwrap_or_else(|failure| panic!("{failure}"));
}

/// A `position`: legal moves, until `left` are free or the match is over.
pub fn position(rules: &'static Rules, size: &str, left: usize) -> impl Strategy<Value = String> + use<> {
    let size = rules.read_size(size).unwrap();
    let count = usize::from((rules.start)(size).move_count()) - left;
    prop::collection::vec(any::<Index>(), count).prop_map(move |picks| {
        let (mut game, mut moves) = ((rules.start)(size), Vec::new());
        for pick in picks {
            if !game.status().is_over() {
                let at = *pick.get(&game.legal_moves());
                moves.push(game.write(at));
                game.apply(at).unwrap();
            }
        }
        moves.join(" ")
    })
}
