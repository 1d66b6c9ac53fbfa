//! The searches of a review: what the books add, the kept table, and chances.

use pencil_games::dots::Position;
use pencil_games::dots::expert::{MoveSearch, fresh_prover};
use pencil_games::dots::solver::{Findings, Work, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::share::Share;
use pencil_games::game::{Game, Move};

use super::find;
use super::positions::{Style, after, lines, seeded, size};
use crate::reference::Reference;

/// The findings after so many steps at most, and how many it took.
fn run(position: &Position, task: Task, most_steps: usize) -> (Vec<Finding>, usize) {
    let mut search = position.search(task, Rng::new(0, 0));
    let steps = (0..most_steps).take_while(|_| !search.step()).count();
    (search.findings(), steps)
}

/// By the solver alone, with no book and an empty table.
fn proven(position: Position) -> Outcome {
    let mut search =
        finish(MoveSearch::new(position, fresh_prover(), Rng::new(0, 0), Findings::new(Vec::new())));
    finish(search.settle(Work::MAX)).unwrap();
    search.root.margin().outcome().unwrap()
}

/// The first seven positions of a 4×4 match in which Expert has one seat and the other plays at random.
fn opening_against_expert(seed: u32) -> Vec<Position> {
    let (mut positions, mut rng) = (vec![Position::new(size(4, 4))], Rng::new(seed, 0));
    while let [.., position] = positions[..]
        && positions.len() < 8
    {
        let is_experts = position.mover() as u32 == seed % 2;
        let line = if is_experts {
            find(&position, Task::Choose(3), seed).at
        } else {
            rng.pick(&position.legal_moves())
        };
        positions.push(position.after(line));
    }
    positions
}

#[test]
fn the_books_settle_the_opening_of_a_match_against_expert_for_both_players() {
    let (mut settled, mut mistakes) = (0, 0);
    for seed in 0..24 {
        let positions = opening_against_expert(seed);
        // The last of them may be the first that the book leaves to the solver.
        for pair in positions.windows(2) {
            // Walking the books takes most of these steps, and a proof would take a hundred times as many.
            let best = run(&pair[0], Task::Settle, 20_000).0[0];
            let outcome = best.outcome.unwrap_or_else(|| panic!("{:?}", pair[0]));
            let keeps = run(&pair[0], Task::Estimate(best.at), 20_000).0[0];
            assert_eq!((keeps.outcome, keeps.chance), (Some(outcome), None));
            let played = Move((pair[1].drawn() ^ pair[0].drawn()).trailing_zeros() as u8);
            let result = run(&pair[0], Task::Estimate(played), 20_000).0[0].outcome;
            assert!(result <= Some(outcome));
            settled += 1;
            mistakes += usize::from(result.is_some_and(|result| result < outcome));
        }
    }
    assert!(settled == 24 * 7 && mistakes > 0, "{settled}, {mistakes}");
}

#[test]
fn what_the_books_say_of_a_line_agrees_with_the_solver() {
    let mut outcomes = Vec::new();
    for seed in 0..8 {
        let position = opening_against_expert(seed)[7];
        let booked =
            position.legal_moves().into_iter().map(|line| run(&position, Task::Estimate(line), 20_000).0[0]);
        let Some(Finding { at, outcome: Some(outcome), .. }) = booked.rev().find(|it| it.outcome.is_some())
        else {
            continue;
        };
        let next = position.after(at);
        let due = if next.mover() == position.mover() { proven(next) } else { proven(next).reversed() };
        assert_eq!(outcome, due, "{at:?} in {position:?}");
        outcomes.push(outcome);
    }
    assert!(outcomes.contains(&Outcome::Loss) && outcomes.len() >= 4, "{outcomes:?}");
}

#[test]
fn a_second_proof_uses_the_table_of_the_first_and_experts_move_does_not() {
    let position = seeded(size(5, 5), 41, Style::Careful, &mut Rng::new(3, 0));
    let chosen = run(&position, Task::Choose(3), usize::MAX);
    let (first, first_steps) = run(&position, Task::Settle, usize::MAX);
    let (second, second_steps) = run(&position, Task::Settle, usize::MAX);
    assert_eq!(first[0].outcome, second[0].outcome);
    assert!(20 * second_steps < first_steps, "{second_steps} after {first_steps}");
    assert_eq!(run(&position, Task::Choose(3), usize::MAX), chosen);
}

#[test]
fn a_table_that_other_boards_and_unfinished_searches_have_used_changes_no_result() {
    for seed in 0..30 {
        run(&seeded(size(5, 5), 44, Style::Careful, &mut Rng::new(seed, 0)), Task::Settle, 60);
        let board = [size(3, 3), size(4, 3), size(4, 4)][seed as usize % 3];
        let moves = lines(board, 4, Style::Careful, &mut Rng::new(seed, 0));
        let reference = Reference::solve(&after(board, &moves[..moves.len() - 14]));
        for ply in (moves.len() - 14..moves.len()).rev() {
            let position = after(board, &moves[..ply]);
            let margin = reference.margin(&position);
            let [settled, measured] = [Task::Settle, Task::Measure].map(|task| find(&position, task, seed));
            assert_eq!(settled.outcome, Some(Outcome::of_margin(margin)));
            assert_eq!(reference.margin_after(&position, settled.at).signum(), margin.signum());
            assert_eq!(measured, Finding::exact(measured.at, margin as i8));
            assert_eq!(reference.margin_after(&position, measured.at), margin);
        }
    }
}

/// Asks each share in turn for better than the best so far. Each has an empty table or the one before, as workers do.
fn improved(position: &Position, played: Option<Move>, known: Outcome, count: u8, rng: &mut Rng) -> Finding {
    Share::all(count).fold(Finding::of_outcome(Move(0), known), |best, share| {
        if rng.below(2) == 0 {
            drop(fresh_prover());
        }
        let task = Task::Improve { played, known: best.outcome.unwrap(), share };
        let found = find(position, task, rng.next_u64() as u32);
        assert!(found.outcome >= best.outcome);
        if found.outcome > best.outcome { found } else { best }
    })
}

#[test]
fn the_shares_of_a_position_together_find_its_outcome_and_a_better_line() {
    let mut improvements = Vec::new();
    for seed in 0..300 {
        let mut rng = Rng::new(seed, 0);
        let board = [size(3, 3), size(4, 3), size(4, 4)][seed as usize % 3];
        let position = seeded(board, 12 + seed % 5, Style::Careful, &mut rng);
        let reference = Reference::solve(&position);
        let outcome = |line| Outcome::of_margin(reference.margin_after(&position, line));
        for played in position.legal_moves().into_iter().map(Some).chain([None]) {
            let known = played.map_or(Outcome::Loss, outcome);
            let best = improved(&position, played, known, rng.pick(&[1, 2, 6]), &mut rng);
            assert_eq!(best.outcome, Some(Outcome::of_margin(reference.margin(&position))), "{position:?}");
            if best.outcome > Some(known) {
                assert_eq!(best.outcome, Some(outcome(best.at)));
                improvements.push((known, outcome(best.at)));
            }
        }
    }
    improvements.sort();
    improvements.dedup();
    assert_eq!(improvements.len(), 3, "{improvements:?}");
}

#[test]
fn shares_that_the_guide_orders_and_the_books_prune_leave_no_line_out() {
    let careful = (0..12).map(|seed| seeded(size(5, 5), 39, Style::Careful, &mut Rng::new(seed, 0)));
    for position in careful.chain((0..4).map(|seed| opening_against_expert(seed)[7])) {
        let best = improved(&position, None, Outcome::Loss, 6, &mut Rng::new(1, 0));
        assert_eq!(best.outcome, Some(proven(position)), "{position:?}");
    }
}

#[test]
fn a_chance_comes_with_every_unproven_line_that_the_networks_know_and_no_other() {
    for (undrawn, is_known) in [(46, true), (56, false)] {
        let position = seeded(size(5, 5), undrawn, Style::Careful, &mut Rng::new(1, 0));
        let mut findings = run(&position, Task::Analyze, 600).0;
        findings.extend(run(&position, Task::Hint, 100).0);
        findings.push(find(&position, Task::Estimate(findings[0].at), 0));
        assert!(findings.iter().any(|finding| finding.outcome.is_none()));
        for finding in findings {
            assert_eq!(finding.chance.is_some(), is_known && finding.outcome.is_none(), "{finding:?}");
            assert!(finding.chance.is_none_or(|chance| (1..=99).contains(&chance)));
        }
    }
}

#[test]
fn lines_that_win_are_given_better_chances_than_lines_that_do_not() {
    // The sum of the chances and the number of lines, for those that do not win and those that do.
    let mut totals = [(0, 0); 2];
    for seed in 0..100 {
        let position = seeded(size(5, 5), 39, Style::Careful, &mut Rng::new(seed, 0));
        let line = find(&position, Task::Choose(1), seed).at;
        if let Some(chance) = find(&position, Task::Estimate(line), 0).chance {
            let (sum, count) = &mut totals[usize::from(proven(position.after(line)) == Outcome::Loss)];
            *sum += u32::from(chance);
            *count += 1;
        }
    }
    let [losing, winning] = totals.map(|(sum, count)| sum / count);
    assert!(losing < 40 && winning > 60, "{totals:?}");
}
