//! How Expert chooses: its promises, its style, and its play where it has no proof.

use super::control::{choices_of_control, declines, judged_rightly};
use super::parts::{move_search, solve_outcome};
use super::positions::{Style, after, seeded, size};
use super::{EXPERT, find, generate, outcome_after, start};
use crate::reference::Reference;
use crate::seeded::check;
use pencil_games::dots::expert::{BUDGET, judgement};
use pencil_games::dots::grid::each;
use pencil_games::dots::solver::{Graph, finish};
use pencil_games::dots::strategies::{calm, crafty};
use pencil_games::dots::{Position, RULES};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Outcome, Search, Task};
use pencil_games::game::{Game, Seat, Size};
use proptest::prelude::{Just, prop_assert_eq, prop_assume};
use std::cell::Cell;

fn position(size: Size, moves: &str) -> Position {
    after(size, &RULES.read_moves(size, moves).unwrap())
}

fn steps(position: &Position, task: Task) -> usize {
    let mut search = start(position, task, 0);
    (1..).find(|_| search.step()).unwrap()
}

#[test]
fn against_itself_expert_gets_the_value_of_the_board() {
    for (columns, rows, winner) in [(3, 3, Some(Seat::Second)), (4, 2, Some(Seat::First)), (4, 3, None)] {
        let mut position = Position::new(size(columns, rows));
        while position.undrawn() != 0 {
            position = position.after(find(&position, EXPERT, 1).at);
        }
        assert_eq!(position.status().winner(), winner, "{columns}x{rows}");
    }
}

#[test]
fn with_a_small_budget_expert_still_beats_crafty_on_large_boards() {
    let mut rng = Rng::new(9, 0);
    for (side, seat) in [(5, Seat::First), (5, Seat::Second), (6, Seat::First), (7, Seat::Second)] {
        let mut position = Position::new(Size::square(side));
        while position.undrawn() != 0 {
            let mut line = crafty(&position, &mut rng);
            if position.mover() == seat {
                let (mut search, findings) = move_search(&position, 32);
                finish(search.choose(1_000_000));
                line = findings.get()[0].at;
            }
            position = position.after(line);
        }
        assert_eq!(position.status().winner(), Some(seat), "{side}x{side}");
    }
}

#[test]
fn a_free_box_is_taken_in_one_step_on_any_board() {
    for side in [3, 5, 7] {
        let position = position(Size::square(side), "a1-b1 a1-a2 b1-b2");
        assert_eq!(position.write(find(&position, EXPERT, 0).at), "a2-b2");
        assert_eq!(steps(&position, EXPERT), 1);
    }
}

#[test]
fn the_opening_is_safe_repeatable_and_ends_by_itself() {
    let position = seeded(Size::square(7), 100, Style::Careful, &mut Rng::new(10, 0));
    let choice = find(&position, EXPERT, 1);
    assert!(position.is_safe(choice.at) && choice.outcome.is_none());
    assert_eq!(find(&position, EXPERT, 1), choice);
    assert!((2..6).any(|seed| find(&position, EXPERT, seed) != choice));
}

#[test]
fn the_opening_leaves_judgement_a_graph_of_the_same_density_on_any_board() {
    for (side, seed) in [(5, 1), (5, 2), (6, 3), (7, 4), (7, 5)] {
        let graph = |position: &Position| Graph::new(position.grid(), position.undrawn());
        let mut position = Position::new(Size::square(side));
        while graph(&position).turns() > 25 {
            position = position.after(find(&position, EXPERT, seed).at);
        }
        let links = graph(&position).inner_links();
        assert!((29..=33).contains(&links), "{links} links on {side}×{side}");
    }
}

#[test]
fn with_the_rest_wide_open_a_whole_chain_is_taken() {
    let chain = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2";
    // The extra line changes who would move first in the end game.
    for (seed, extra) in [(0, ""), (1, ""), (2, "g8-h8"), (3, "g8-h8")] {
        let mut position = position(Size::square(7), &format!("{extra} {chain}"));
        while position.capture().is_some() {
            position = position.after(find(&position, EXPERT, seed).at);
        }
        assert_eq!(position.lead(), 3, "seed {seed}");
        assert_eq!(position.score(position.mover()), 3, "seed {seed}");
    }
}

#[test]
fn when_the_safe_lines_run_out_even_the_largest_board_is_solved_on_a_hundredth_of_the_budget() {
    check(1000, generate::rng(), |mut rng| {
        let mut position = Position::new(Size::square(7));
        while each(position.undrawn()).any(|line| position.is_safe(line)) {
            position = position.after(calm(&position, &mut rng));
        }
        prop_assert_eq!(finish(move_search(&position, 32).0.settle(BUDGET / 100)), Ok(()), "{:?}", position);
        Ok(())
    });
}

#[test]
fn without_a_proof_expert_tells_when_to_take_and_when_to_decline() {
    // Always taking would get 20 and 0, and a coin 10 and 10.
    let [taken, declined] = judged_rightly(20, 100_000, &mut Rng::new(11, 0));
    assert!(taken >= 16 && declined >= 16, "{taken} and {declined} of 20");
}

#[test]
fn without_a_proof_expert_keeps_a_win_far_more_often_than_a_safe_line_at_random() {
    let (mut rng, mut won, mut kept) = (Rng::new(17, 0), 0, [0; 2]);
    while won < 50 {
        let position = seeded(Size::square(5), 38, Style::Careful, &mut rng);
        if solve_outcome(&position) == Outcome::Win {
            let (mut search, _) = move_search(&position, 32);
            finish(judgement::rank(&mut search.root, false, 100_000, &mut search.prover));
            for (kept, line) in
                kept.iter_mut().zip([search.root.candidates[0].line, calm(&position, &mut rng)])
            {
                *kept += u32::from(outcome_after(&position, line) == Outcome::Win);
            }
            won += 1;
        }
    }
    assert!(kept[0] >= 38 && kept[1] <= 25, "{kept:?} of 50");
}

#[test]
fn where_no_line_wins_judgement_settles_for_the_draw_or_the_narrowest_loss() {
    // With fewer than seven turns after the move, judgement's chances are all proven, so it has no excuse.
    check(30, generate::position(size(4, 4), 16..=19_u32, Style::Careful), |position| {
        let reference = Reference::solve(&position);
        let (mut search, _) = move_search(&position, 32);
        let is_near_the_end = search.root.candidates.iter().all(|one| one.after.graph.turns() < 7);
        prop_assume!(is_near_the_end && reference.margin(&position) <= 0);
        finish(judgement::rank(&mut search.root, true, 100_000, &mut search.prover));
        let favourite = search.root.candidates[0].line;
        prop_assert_eq!(reference.margin_after(&position, favourite), reference.margin(&position));
        Ok(())
    });
}

#[test]
fn on_the_largest_board_expert_declines_to_keep_control() {
    let mut rng = Rng::new(11, 0);
    for (position, winning) in
        choices_of_control(&mut rng).filter(|(position, line)| declines(position, *line)).take(8)
    {
        assert_eq!(find(&position, EXPERT, 0).at, winning, "{position:?}");
    }
}

#[test]
fn when_lost_expert_leaves_the_fewest_winning_replies() {
    let mattered = Cell::new(0);
    check(60, generate::position(size(4, 3), Just(19), Style::Careful), |position| {
        let reference = Reference::solve(&position);
        let winning_replies = |line| {
            let after = position.after(line);
            each(after.undrawn()).filter(|&reply| reference.margin_after(&after, reply) > 0).count()
        };
        let counts: Vec<usize> =
            each(position.undrawn()).filter(|&line| position.is_safe(line)).map(winning_replies).collect();
        if reference.margin(&position) < 0 && position.capture().is_none() && !counts.is_empty() {
            let left = winning_replies(find(&position, EXPERT, 0).at);
            prop_assert_eq!(Some(&left), counts.iter().min());
            mattered.update(|count| count + usize::from(counts.iter().min() != counts.iter().max()));
        }
        Ok(())
    });
    assert!(mattered.get() >= 5, "{mattered:?}");
}

#[test]
fn when_won_expert_goes_on_to_the_best_margin() {
    check(20, generate::position(Size::square(5), Just(18), Style::Careful), |position| {
        let reference = Reference::solve(&position);
        let best = reference.margin(&position);
        prop_assume!(best > 0);
        prop_assert_eq!(reference.margin_after(&position, find(&position, EXPERT, 0).at), best);
        Ok(())
    });
}

#[test]
fn a_search_stopped_at_any_step_claims_only_what_is_true() {
    let mut position = Position::new(size(4, 3));
    let mut rng = Rng::new(14, 0);
    (0..4).for_each(|_| position = position.after(calm(&position, &mut rng)));
    let truth = start(&position, Task::Analyze, 0).finish();
    let best = truth.iter().map(|finding| finding.margin).max().unwrap();
    for task in [Task::Hint, Task::Settle, Task::Analyze] {
        let (mut search, mut count) = (start(&position, task, 1), 0);
        loop {
            for found in search.findings() {
                let real = truth.iter().find(|real| real.at == found.at).unwrap();
                assert!(found.outcome.is_none() || found.outcome == real.outcome, "{task:?} {found:?}");
                assert!(found.margin.is_none() || found.margin == real.margin, "{task:?} {found:?}");
                assert!(task == Task::Analyze || found.margin.is_none() || found.margin == best);
            }
            count += 1;
            if search.step() {
                break;
            }
        }
        assert!(count > 10, "{task:?} took {count} steps");
    }
}

#[test]
fn analysis_proves_cheap_moves_while_dear_ones_wait() {
    let position = seeded(Size::square(5), 41, Style::Careful, &mut Rng::new(15, 0));
    let mut search = start(&position, Task::Analyze, 0);
    let proven = |search: &dyn Search| {
        search.findings().iter().map(|finding| finding.outcome.is_some()).collect::<Vec<_>>()
    };
    while !proven(&*search).contains(&true) {
        search.step();
    }
    let first = position.legal_moves()[proven(&*search).iter().position(|&is_proven| is_proven).unwrap()];
    assert!(
        !position.is_safe(first),
        "a sacrifice leaves less to search, though it is tried after the safe lines"
    );
}

#[test]
fn a_finished_match_has_no_findings() {
    let position = seeded(size(2, 2), 0, Style::Careless, &mut Rng::new(16, 0));
    for task in [EXPERT, Task::Hint, Task::Settle, Task::Analyze] {
        assert_eq!(start(&position, task, 0).finish(), []);
    }
}
