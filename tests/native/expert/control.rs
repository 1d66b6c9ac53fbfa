//! Positions where the choice between taking and declining decides the match, for the tests and the benchmarks.

use super::positions::{Style, seeded};
use pencil_games::dots::Position;
use pencil_games::dots::expert::{MoveSearch, judgement};
use pencil_games::dots::grid::each;
use pencil_games::dots::solver::{Capturable, Findings, Prover, TranspositionTable, Work, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Finding;
use pencil_games::game::{Game, Move, Size};

fn search(position: Position) -> MoveSearch {
    let (prover, findings) =
        (Prover::new(TranspositionTable::up_to(32)), Findings::new(vec![Finding::unproven(Move(0))]));
    finish(MoveSearch::new(position, prover, Rng::new(0, 0), findings))
}

/// Positions on 7×7 where a chain was opened with 62 lines undrawn, each with the only one of the two choices that wins.
pub fn choices_of_control(rng: &mut Rng) -> impl Iterator<Item = (Position, Move)> {
    std::iter::repeat_with(|| {
        let mut position = seeded(Size::square(7), 62, Style::Careful, rng);
        position = position.after(rng.pick(&position.legal_moves()));
        while Capturable::of(&position).sensible_lines(&position).count_ones() == 1 {
            position = position.after(each(Capturable::of(&position).sensible_lines(&position)).next()?);
        }
        position.capture()?;
        let (mut search, mut winning) = (search(position), Vec::new());
        for candidate in &mut search.root.candidates {
            if finish(candidate.after.reaches(1, &mut search.prover)) == Ok(true) {
                winning.push(candidate.line);
            }
        }
        (winning.len() == 1).then(|| (position, winning[0]))
    })
    .flatten()
}

pub fn declines(position: &Position, line: Move) -> bool {
    position.finished_by(line).next().is_none()
}

/// Of `count` positions that need taking and as many that need declining, how many judgement gets right for `work`.
pub fn judged_rightly(count: usize, work: Work, rng: &mut Rng) -> [usize; 2] {
    let (mut asked, mut right) = ([0; 2], [0; 2]);
    for (position, winning) in choices_of_control(rng) {
        let kind = usize::from(declines(&position, winning));
        if asked[kind] < count {
            let mut search = search(position);
            finish(judgement::rank(&mut search.root, false, work, &mut search.prover));
            asked[kind] += 1;
            right[kind] += usize::from(search.root.candidates[0].line == winning);
        }
        if asked == [count; 2] {
            break;
        }
    }
    right
}
