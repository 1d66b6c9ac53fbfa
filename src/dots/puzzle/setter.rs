//! Makes a puzzle: plays greedy matches, and proves the positions that the dealer wants.

use super::judge::judge;
use super::layout::Layout;
use super::sample::Sample;
use super::themes::{Theme, themes};
use crate::expert::fresh_prover;
use crate::game::goal::Difficulty;
use crate::game::puzzle::{Dealer, PuzzleOrder, Supply, Symmetries};
use crate::game::{Game, Size};
use crate::rules::Position;
use crate::solver::{Findings, Prover, Stepped, Work};

/// How many matches a theme gets before the next has its turn, by difficulty. Hard positions are worth a longer wait.
const PATIENCE: [u32; 3] = [30, 30, 150];

const MATCHES_A_DECK: u32 = 40_000;

pub fn make(tag: &'static str, size: Size, order: PuzzleOrder) -> Stepped {
    let findings = Findings::new(Vec::new());
    Stepped::new(findings.clone(), Box::pin(think(tag, size, order, findings)))
}

async fn think(tag: &'static str, size: Size, order: PuzzleOrder, findings: Findings) {
    let themes = themes(size, order.difficulty, order.ideas);
    let is_plentiful = themes.iter().any(|theme| theme.is_plentiful(size));
    let supply = if is_plentiful { Supply::Plentiful } else { Supply::Scarce { matches: MATCHES_A_DECK } };
    let mut dealer = Dealer::new(tag, size, order, supply);
    let empty = Position::new(size);
    let (layout, symmetries) = (Layout::new(empty.grid()), Symmetries::new(&empty.centres(), size));
    let mut prover = fresh_prover();
    while let Some(theme) = dealer.next_match(&themes, PATIENCE[order.difficulty as usize]) {
        let sample = Sample::new(&layout, &symmetries, theme.idea.needs_loop(), dealer.rng.next_u64() as u32);
        prover.meter.charge(layout.grid.line_count().into());
        look_through(sample, theme, layout.grid.line_count().into(), &mut dealer, &mut prover).await;
    }
    findings.set_puzzle(dealer.dealt().cloned());
}

/// Plays a match on until it gives the dealer a puzzle, or it is too late for the theme.
async fn look_through(
    mut sample: Sample<'_>,
    theme: &Theme,
    line_count: u32,
    dealer: &mut Dealer,
    prover: &mut Prover,
) {
    let Theme { idea, ref safe_lines, .. } = *theme;
    if idea.answers_offer() && *safe_lines.start() > 0 {
        // Boxes are on offer this early only if a player sacrifices them.
        sample.offer_pair();
    }
    loop {
        let (free, options) = (sample.undrawn.count_ones(), sample.options());
        let safe = options.safe.count_ones();
        prover.meter.charge(Work::from(free) / 2);
        prover.meter.pause().await;
        // Positions with under a third of their lines left are too much alike.
        if 3 * free < line_count || safe < *safe_lines.start() {
            return;
        }
        let may_fit = safe_lines.contains(&safe) && (options.captures != 0) == idea.answers_offer();
        if may_fit
            && dealer.wants(sample.shape(), 256 * sample.lead + idea as i32)
            && let Some(puzzle) = judge(&sample, idea, theme.difficulty == Difficulty::Easy, prover).await
        {
            return dealer.take(sample.shape(), puzzle);
        }
        sample.play_greedily(options);
    }
}
