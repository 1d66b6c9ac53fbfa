//! The explanations of mistakes in dots and boxes. The reference judges the lines of play, and what each sentence
//! counts is counted again from them.

use std::collections::BTreeMap;

use pencil_games::dots::Position;
use pencil_games::dots::chains::long_chains;
use pencil_games::game::explanation::Explanation;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Task;
use pencil_games::game::{Game, Move, Seat};

use super::dots_puzzles::{gift, on_offer};
use super::dots_reasons::is_true_of_mistake;
use crate::expert::positions::{Style, seeded, size};
use crate::reference::Reference;

/// What a line of play comes to.
struct Facts {
    /// Who opens a long chain or a loop where it stops, unless the match is over.
    opener: Option<Seat>,
    chains: u8,
    loops: u8,
    long_boxes: u8,
    /// The boxes taken along it, by the player who starts it and by the other.
    taken: [u8; 2],
}

/// Also checks that every move after the first is a best one, and that none opens a long chain or a loop.
fn facts(start: &Position, moves: &[Move], reference: &Reference) -> Facts {
    let opens_long = |position: &Position, line| on_offer(position) == 0 && gift(position, line) >= 3;
    let is_best =
        |position: &Position, line| reference.margin_after(position, line) == reference.margin(position);
    let mut end = start.after(moves[0]);
    for &line in &moves[1..] {
        assert!(is_best(&end, line) && !opens_long(&end, line), "{line:?} in {end:?}");
        end = end.play(line).unwrap();
    }
    let lines = end.legal_moves();
    assert!(
        lines.is_empty() || lines.iter().any(|&line| opens_long(&end, line) && is_best(&end, line)),
        "{end:?}"
    );

    // Grows each group of two-sided boxes that undrawn lines join. A loop has as many undrawn lines as boxes.
    let grid = end.grid();
    let mut unused: Vec<u128> =
        grid.boxes().map(|id| grid.sides(id) & end.undrawn()).filter(|open| open.count_ones() == 2).collect();
    let mut facts = Facts {
        opener: (!lines.is_empty()).then_some(end.mover()),
        chains: 0,
        loops: 0,
        long_boxes: 0,
        taken: [start.mover(), start.mover().other()].map(|seat| end.score(seat) - start.score(seat)),
    };
    while let Some(mut group) = unused.pop() {
        let mut boxes = 1;
        while let Some(index) = unused.iter().position(|open| open & group != 0) {
            group |= unused.swap_remove(index);
            boxes += 1;
        }
        if boxes >= 3 {
            *(if group.count_ones() == boxes { &mut facts.loops } else { &mut facts.chains }) += 1;
            facts.long_boxes += boxes as u8;
        }
    }
    assert_eq!(long_chains(&end).len(), usize::from(facts.chains + facts.loops));
    facts
}

fn is_true(explanation: &Explanation, position: &Position, reference: &Reference) -> bool {
    let [worse, good] = explanation.lines.each_ref().map(|moves| facts(position, moves, reference));
    let (player, other) = (Some(position.mover()), Some(position.mover().other()));
    let openers = (worse.opener, good.opener);
    let counts = |count: fn(&Facts) -> u8, holds: fn(&u8, &u8) -> bool| {
        explanation.numbers == Some([count(&worse), count(&good)]) && holds(&count(&worse), &count(&good))
    };
    match explanation.code.as_str() {
        "chain-count" => openers == (player, other) && counts(|it| it.chains, |a, b| (a + b) % 2 == 1),
        "lost-control" => openers == (player, other),
        "allowed-long-chain" => openers == (player, None),
        "missed-long-chain" => openers == (None, other),
        "control-too-dear" => worse.opener == other && good.opener != other,
        "too-few-loops" => openers == (player, player) && counts(|it| it.loops, u8::lt),
        "chains-too-long" => openers == (player, player) && counts(|it| it.long_boxes, u8::gt),
        "too-few-chains" => openers == (player, player) && counts(|it| it.chains, u8::lt),
        "too-many-loops" => openers == (other, other) && counts(|it| it.loops, u8::gt),
        "chains-too-short" => openers == (other, other) && counts(|it| it.long_boxes, u8::lt),
        "too-many-chains" => openers == (other, other) && counts(|it| it.chains, u8::gt),
        "short-chains" => openers == (None, None) && counts(|it| it.taken[1], u8::gt),
        "gave-early-boxes" => counts(|it| it.taken[1], u8::gt),
        "missed-early-boxes" => counts(|it| it.taken[0], u8::lt),
        _ => false,
    }
}

#[test]
fn every_kind_of_explanation_is_true() {
    let mut kinds: BTreeMap<String, u32> = BTreeMap::new();
    for seed in 0..900 {
        let mut rng = Rng::new(seed, 0);
        let boards =
            [(size(3, 2), 13), (size(3, 3), 13), (size(4, 3), 16), (size(4, 3), 18), (size(5, 3), 19)];
        let (board, undrawn) = boards[seed as usize % 5];
        let position = seeded(board, undrawn - seed / 5 % 3, Style::Careful, &mut rng);
        let (reference, lines) = (Reference::solve(&position), position.legal_moves());
        let margin = |line| reference.margin_after(&position, line);
        let better = rng.pick_best(&lines, &mut |line| margin(line));
        for played in lines.iter().copied().filter(|&line| margin(line) < margin(better)) {
            let mut search = position.search(Task::Explain { played, better }, rng.clone());
            search.finish();
            let explanation = search.explanation().expect("with exact margins, the endings always differ");
            let is_true = match &explanation.lines {
                [worse, good] if worse.is_empty() && good.is_empty() => {
                    is_true_of_mistake(&explanation.code, &position, played, better)
                }
                [worse, good] => {
                    (worse[0], good[0]) == (played, better) && is_true(&explanation, &position, &reference)
                }
            };
            assert!(is_true, "{explanation:?} of {played:?} for {better:?} in {position:?}");
            if !explanation.lines[0].is_empty() {
                *kinds.entry(explanation.code).or_default() += 1;
            }
        }
    }
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}
