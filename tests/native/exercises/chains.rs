//! Chains, loops and the last captures of dots and boxes.

use pencil_games::dots::Position;
use pencil_games::dots::chains::chains;
use pencil_games::dots::grid::BoxId;
use pencil_games::game::Game;
use pencil_games::game::rng::Rng;
use proptest::prelude::*;

use crate::expert::positions::{Style, seeded, size};
use crate::reference::Reference;

fn are_joined(position: &Position, one: BoxId, other: BoxId) -> bool {
    one != other && position.grid().sides(one) & position.grid().sides(other) & position.undrawn() != 0
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(13), cases: 1000, ..Default::default() })]

    #[test]
    fn chains_are_the_whole_runs_of_half_closed_boxes(
        columns in 2..=7u8, rows in 2..=7u8, percent in 0..=100u32, is_careful: bool, seed: u32,
    ) {
        let lines = u32::from(Position::new(size(columns, rows)).move_count());
        let style = if is_careful { Style::Careful } else { Style::Careless };
        let position = seeded(size(columns, rows), lines * percent / 100, style, &mut Rng::new(seed, 0));
        let found = chains(&position);
        let place = |id| found.iter().position(|chain| chain.boxes.contains(&id));

        let members: Vec<BoxId> = position.grid().boxes().filter(|&id| matches!(position.sides_drawn(id), 2 | 3)).collect();
        prop_assert_eq!(found.iter().map(|chain| chain.boxes.len()).sum::<usize>(), members.len());
        for &id in &members {
            prop_assert!(place(id).is_some());
            prop_assert!(members.iter().all(|&other| !are_joined(&position, id, other) || place(other) == place(id)));
        }
        for chain in &found {
            let boxes = &chain.boxes;
            prop_assert!(boxes.windows(2).all(|pair| are_joined(&position, pair[0], pair[1])));
            prop_assert_eq!(chain.is_loop, boxes.len() > 2 && are_joined(&position, boxes[0], boxes[boxes.len() - 1]));
        }
    }
}

#[test]
fn the_last_captures_end_the_match_with_the_best_margin() {
    /// Whether any order of captures reaches the end.
    fn can_take_all(position: &Position) -> bool {
        let mut next = position.legal_moves().into_iter().map(|line| position.after(line));
        position.undrawn() == 0 || next.any(|after| after.mover() == position.mover() && can_take_all(&after))
    }
    let mut counts = [0; 2];
    for seed in 0..1000 {
        let style = [Style::Careful, Style::Careless][seed as usize % 2];
        let position = seeded(size(4, 3), 1 + seed / 2 % 8, style, &mut Rng::new(seed, 0));
        let captures = position.last_captures();
        assert_eq!(captures.is_some(), can_take_all(&position), "{position:?}");
        counts[usize::from(captures.is_some())] += 1;
        let Some(captures) = captures else { continue };
        let end = captures.iter().fold(position, |position, &line| position.play(line).unwrap());
        assert_eq!((end.undrawn(), end.mover(), end.last_captures()), (0, position.mover(), None));
        assert_eq!(end.lead(), Reference::solve(&position).margin(&position));
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}
