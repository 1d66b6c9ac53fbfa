//! The defence in dots and boxes.

use pencil_games::dots::Position;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::{Game, Move};

use super::dots_puzzles::{gift, on_offer, pairs, takes};
use crate::expert::positions::{Style, seeded, size};
use crate::reference::Reference;

pub fn positions(count: u32) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| {
        let board = [size(3, 3), size(4, 3), size(4, 4)][seed as usize % 3];
        let style = if seed % 5 == 0 { Style::Careless } else { Style::Careful };
        seeded(board, 1 + seed % 16, style, &mut Rng::new(seed, 0))
    })
}

fn choice(position: &Position, task: Task) -> Finding {
    let [finding] = position.search(task, Rng::new(1, 0)).finish()[..] else { panic!("one finding is due") };
    finding
}

#[test]
fn the_defence_keeps_the_best_result() {
    for position in positions(600) {
        let (reference, defence) = (Reference::solve(&position), choice(&position, Task::Defend));
        let best = Outcome::of_margin(reference.margin(&position));
        assert_eq!(Outcome::of_margin(reference.margin_after(&position, defence.at)), best, "{position:?}");
        assert!(defence.outcome.is_none_or(|outcome| outcome == best));
    }
}

/// The chance of keeping the result, after any free captures, for a learner who is greedy three times in four.
fn chance(position: &Position, reference: &Reference) -> f64 {
    let lines = position.legal_moves();
    let due = reference.margin(position).signum();
    let keeps = |line: &Move| reference.margin_after(position, *line).signum() == due;
    let share = |lines: &[Move]| lines.iter().filter(|line| keeps(line)).count() as f64 / lines.len() as f64;
    let declining = lines.iter().find(|&&line| pairs(&position.after(line)) > pairs(position));
    match (position.capture(), declining) {
        (Some(take), Some(&decline))
            if on_offer(position) == 2 && !takes(position, decline) && gift(position, decline) == 2 =>
        {
            0.75 * share(&[take]) + 0.25 * share(&[take, decline])
        }
        (Some(take), _) => chance(&position.after(take), reference),
        _ if lines.is_empty() => 1.0,
        _ => {
            let least = lines.iter().map(|&line| gift(position, line)).min();
            let greedy: Vec<Move> =
                lines.iter().copied().filter(|&line| Some(gift(position, line)) == least).collect();
            0.75 * share(&greedy) + 0.25 * share(&lines)
        }
    }
}

#[test]
fn the_defence_leaves_the_least_chance_of_a_right_reply() {
    let mut harder_than_expert = 0;
    for seed in 0..300 {
        let position =
            seeded(size(3 + seed as u8 % 2, 3), 11 + seed % 5, Style::Careful, &mut Rng::new(seed, 0));
        let reference = Reference::solve(&position);
        let best = reference.margin(&position).signum();
        let mut rivals = position.legal_moves();
        rivals.retain(|&line| {
            gift(&position, line) < 3 && reference.margin_after(&position, line).signum() == best
        });
        if position.capture().is_some() || best == 1 || rivals.is_empty() {
            continue;
        }
        let left_by = |line| chance(&position.after(line), &reference);
        let defence = choice(&position, Task::Defend).at;
        assert!(rivals.contains(&defence), "{position:?}");
        assert!(rivals.iter().all(|&line| left_by(defence) < left_by(line) + 0.001), "{position:?}");
        let expert = choice(&position, Task::Choose(3)).at;
        harder_than_expert += usize::from(rivals.contains(&expert) && left_by(defence) < left_by(expert));
    }
    assert!(harder_than_expert > 0);
}

#[test]
fn the_defence_ends_where_nothing_can_be_proven() {
    let position = seeded(size(7, 7), 100, Style::Careful, &mut Rng::new(0, 0));
    let defence = choice(&position, Task::Defend);
    assert!(defence.outcome.is_none() && position.owner(defence.at).is_none());
}
